// How many cards are good gifts, beside a BM25 search. `npm run bench relevance FOLDER` scores other shops.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { stemmer } from "@orama/stemmers/english";
import MiniSearch from "minisearch";
import type { StoredGift } from "@/lib/catalog/gift";
import { giftPages } from "@/lib/catalog/stored-gifts";
import { toMoney } from "@/lib/contracts/money";
import { type RecommendInput, recommendInput } from "@/lib/contracts/recommendation";
import { spawnCommand } from "../support/command";
import { startShopWith } from "../support/shop";

const CARDS = 6;

interface Request {
  sentence: string;
  args: Omit<RecommendInput, "limit"> & { locale?: string };
  good: string[];
  never: string[];
}

/** A folder with a `shop.json` and a `source.*`, or a folder of those. */
function shopsIn(folder: string): string[] {
  if (existsSync(path.join(folder, "shop.json"))) return [folder];
  const inner = readdirSync(folder).map((name) => path.join(folder, name));
  return inner.filter((each) => existsSync(path.join(each, "shop.json")));
}

/** Every word of the chat model's wishes in one query, with no filter but stock and the budget. */
function bm25(gifts: StoredGift[], currency: string) {
  const search = new MiniSearch({
    fields: ["title", "category", "tags", "description"],
    processTerm: (term) => stemmer(term.toLowerCase()),
  });
  search.addAll(
    gifts.filter(({ status }) => status === "live").map((gift) => ({ ...gift, tags: gift.tags.join(" ") })),
  );
  const byId = new Map(gifts.map((gift) => [gift.id, gift]));
  return ({ segments, ideas, style, kinds, mustHave, occasion, budget }: Request["args"]) => {
    const isAffordable = ({ price, stock }: StoredGift["variants"][number]) => {
      const amount = price === null ? NaN : toMoney(price, currency).amount;
      return stock !== 0 && amount >= (budget?.min ?? 0) && amount <= (budget?.max ?? Infinity);
    };
    const words = [segments, ideas, style, kinds, mustHave, occasion].flat().join(" ");
    const options = {
      boost: { title: 3 },
      filter: ({ id }: { id: string }) => byId.get(id)!.variants.some(isAffordable),
    };
    return search.search(words, options).slice(0, CARDS);
  };
}

const scores: Record<string, { filled: number[]; good: number; shown: number; never: number }> = {};

function judge(run: string, { good, never }: Request, cards: { id: string }[]) {
  const score = (scores[run] ??= { filled: [], good: 0, shown: 0, never: 0 });
  const hits = cards.filter(({ id }) => good.includes(id)).length;
  if (good.length > 0) score.filled.push(hits / Math.min(CARDS, good.length));
  score.good += hits;
  score.shown += cards.length;
  score.never += cards.filter(({ id }) => never.includes(id)).length;
}

const folder = process.argv[2] ?? path.join(import.meta.dirname, "boutique");
const folders = shopsIn(folder);
if (folders.length === 0) throw new Error(`${folder} has no shop.json. docs/ranking.md describes the folder.`);

for (const each of folders) {
  const { flags = [], requests } = JSON.parse(readFileSync(path.join(each, "shop.json"), "utf8"));
  const source = path.join(each, readdirSync(each).find((name) => name.startsWith("source.")) ?? "source.csv");
  const { call, services, variables, close } = await startShopWith({ RATE_LIMIT: "off" });
  const imported = await spawnCommand(["import", source, ...flags], variables).ended;
  if (imported.code !== 0) throw new Error(imported.stderr);
  await services.recommender.warmUp();
  const { catalog, currency } = await services.storefront();
  const gifts = [];
  for await (const page of giftPages(services.db, catalog!.id)) gifts.push(...page);
  const peer = bm25(gifts, currency);

  for (const request of requests as Request[]) {
    const { sentence: description, args } = request;
    const profile = await call("profile_to_segments", { description, locale: args.locale });
    const read = Object.fromEntries(Object.entries(profile).filter(([name]) => name in recommendInput.shape));
    judge("In chat", request, (await call("recommend_gifts", { ...args, limit: CARDS })).items);
    judge(
      "On the site",
      request,
      (await call("recommend_gifts", { ...read, locale: args.locale, limit: CARDS })).items,
    );
    judge("BM25, in chat", request, peer(args));
  }
  await close();
}

for (const [run, { filled, good, shown, never }] of Object.entries(scores)) {
  const mean = filled.reduce((sum, share) => sum + share, 0) / filled.length;
  console.log(`${run}: filled ${mean.toFixed(2)}, precision ${(good / shown).toFixed(2)}, harmful cards ${never}`);
}
