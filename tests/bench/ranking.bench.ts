// Ranking time and memory at 100,000 products, beside MiniSearch on the same products and requests.
import { stemmer } from "@orama/stemmers/english";
import MiniSearch from "minisearch";
import type { Storefront } from "@/lib/catalog/storefront";
import type { RecommendInput } from "@/lib/contracts/recommendation";
import { inferFacts } from "@/lib/facts/infer";
import { GiftIndex } from "@/lib/recommender/index/gift-index";
import { recommend } from "@/lib/recommender/recommend";
import { openRequest } from "@/lib/recommender/request";
import { shopSettings } from "@/lib/shop/settings-schema";
import { percentile, reportRatio } from "./report";
import { syntheticProducts, syntheticRequests } from "./synthetic-catalog";

const PRODUCTS = 100_000;
const WARM_UP = 500;
const MEASURED = 1500;
const STOP_WORDS = new Set("a an and for in of on the to with".split(" "));

async function buildOurs() {
  const index = new GiftIndex({ id: 1, currency: "USD", language: "en" });
  for (const product of syntheticProducts(PRODUCTS)) {
    const variants = product.variants.map((variant) => ({ ...variant, countedAt: new Date(0) }));
    index.add({ ...product, variants, status: "live", classification: "" }, inferFacts(product, "en"));
  }
  await index.finish(async () => {});
  await index.writeCaptions(async () => {});
  const storefront = { settings: shopSettings.parse({}), origin: "http://localhost" } as Storefront;
  return (request: RecommendInput) =>
    recommend(openRequest(index, request, { storefront, locale: "en" }), request.limit).items.length;
}

/** Tuned for speed: stems, stop words, no prefix or fuzzy search, and only the filters that are a comparison. */
function buildPeer() {
  const peer = new MiniSearch({
    fields: ["title", "category", "tags", "description"],
    storeFields: ["title", "price", "stock", "minAge", "image", "url"],
    processTerm: (term) => (STOP_WORDS.has(term.toLowerCase()) ? null : stemmer(term.toLowerCase())),
  });
  for (const { variants, tags, images, ...product } of syntheticProducts(PRODUCTS)) {
    const { price, stock } = variants[0]!;
    peer.add({ ...product, tags: tags.join(" "), image: images[0], price: Number(price) / 100, stock });
  }
  return ({ segments = [], ideas = [], budget, recipient, limit }: RecommendInput) =>
    peer
      .search([...segments, ...ideas].join(" "), {
        boost: { title: 2 },
        filter: ({ price, stock, minAge }) => stock > 0 && price <= budget!.max && minAge <= (recipient?.age ?? 99),
      })
      .slice(0, limit).length;
}

async function megabytesInUse() {
  // Buffers are given back a moment after the collection that frees them.
  for (let round = 0; round < 3; round++) await globalThis.gc!({ execution: "async" });
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

async function engine(name: string, build: typeof buildOurs | typeof buildPeer) {
  const before = await megabytesInUse();
  const search = await build();
  for (const request of requests.slice(0, WARM_UP)) search(request);
  return { name, search, megabytes: (await megabytesInUse()) - before, times: [] as number[], cards: 0 };
}

const requests = syntheticRequests(WARM_UP + MEASURED);
const [ours, peer] = [await engine("GiftGenius", buildOurs), await engine("MiniSearch", buildPeer)];
// They take turns, so that a busy moment slows both alike.
for (let start = WARM_UP; start < requests.length; start += 100) {
  for (const each of [ours, peer]) {
    for (const request of requests.slice(start, start + 100)) {
      const began = performance.now();
      each.cards += each.search(request);
      each.times.push(performance.now() - began);
    }
  }
}

for (const { name, times, megabytes, cards } of [ours, peer]) {
  const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(2));
  console.log(
    `${name}: median ${median} ms, 95th percentile ${slow} ms, ${megabytes.toFixed(0)} MB, ${(cards / MEASURED).toFixed(1)} cards a request`,
  );
}
reportRatio("Speed", percentile(peer.times, 0.5) / percentile(ours.times, 0.5), { atLeast: 10 });
reportRatio("Memory", ours.megabytes / peer.megabytes, { atMost: 1 });
