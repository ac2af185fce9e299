import { stringify } from "csv-stringify/sync";
import type { Product } from "@/lib/contracts/product";
import type { RecommendInput } from "@/lib/contracts/recommendation";
import { entriesIn } from "@/lib/taxonomy/glossary";
import { interestLabel, INTERESTS, interestWords } from "@/lib/taxonomy/interests";
import { splitList } from "@/lib/taxonomy/text/lists";

const ADJECTIVES =
  splitList(`premium, portable, classic, handmade, compact, deluxe, large, lightweight, wooden, stainless steel,
  personalised, vintage, waterproof, foldable, organic, modern, adjustable, rechargeable, leather, professional`);
const COLOURS = splitList("black, white, red, blue, green, pink, grey, silver");
const PITCHES =
  splitList(`for beginners, for men and women, for kids ages 8+, with carry bag, with gift box, for home and travel,
  birthday gift, set of 2, easy to clean`);
const SYLLABLES = splitList("ba, ren, ko, lu, mi, tor, sa, vel, di, no, par, ze, qui, fen, ol, dra, su, wex, ta, ri");
const NOUNS = entriesIn("en", "same").flatMap(([name, { type }]) => (type === "kind" ? name : []));
const COUNTRIES = ["US", "GB", "FR", "DE", "JP"];

/** Mulberry32: the same seed gives the same catalog on every machine. */
function dice(seed: number) {
  const random = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let value = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    value = (value + Math.imul(value ^ (value >>> 7), 61 | value)) ^ value;
    return ((value ^ (value >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (limit: number) => Math.floor(random() * limit);
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)]!;
  /** A few are common and most are rare, as words and interests are. */
  const skewed = (limit: number, power: number) => Math.floor(limit * random() ** power);
  const madeUpWord = (vocabulary: number) =>
    [...(400 + skewed(vocabulary, 3)).toString(20)].map((digit) => SYLLABLES[parseInt(digit, 20)]).join("");
  // The step spreads the common interests over all families.
  const interest = () => INTERESTS[(skewed(INTERESTS.length, 2) * 37) % INTERESTS.length]!;
  return { below, pick, madeUpWord, interest, chance: (share: number) => random() < share };
}

/** A marketplace's catalog: long titles, types, tags, descriptions of some 50 words, and variants on a fifth. */
export function* syntheticProducts(count: number): Generator<Product> {
  const { below, pick, madeUpWord, interest: anInterest, chance } = dice(1);
  for (let number = 0; number < count; number++) {
    const interest = anInterest();
    const kinds = splitList(interestWords(interest, "en").kinds);
    const kind = chance(0.8) ? pick(kinds) : pick(NOUNS);
    const [id, brand] = [`gift-${String(number).padStart(6, "0")}`, madeUpWord(3000)];
    const word = () => (chance(0.06) ? pick(kinds) : chance(0.1) ? pick(ADJECTIVES) : madeUpWord(20_000));
    const price = BigInt(Math.round(400 * 1.045 ** below(100)));
    const sizes = chance(0.2) ? ["S", "M", "L"] : [undefined];
    yield {
      id,
      title: `${brand} ${madeUpWord(20_000)} ${pick(ADJECTIVES)} ${kind} ${pick(PITCHES)}, ${pick(COLOURS)}`,
      description: `${Array.from({ length: 30 + below(40) }, word).join(" ")}.`,
      translations: {},
      category: interestLabel(interest, "en"),
      vendor: brand,
      tags: [pick(ADJECTIVES), pick(kinds), madeUpWord(500)],
      images: [`https://shop.example/images/${id}.jpg`],
      url: `https://shop.example/products/${id}`,
      delivery: chance(0.03) ? "digital" : "physical",
      minAge: chance(0.15) ? pick([3, 6, 8, 12, 18]) : null,
      gender: null,
      shipsTo: chance(0.1) ? [pick(COUNTRIES)] : null,
      leadDays: chance(0.3) ? below(10) : null,
      allergens: null,
      variants: sizes.map((size, at) => ({
        id: size ?? "one",
        sku: null,
        options: (size ? { Size: size } : {}) as Record<string, string>,
        price: price + BigInt(at * 200),
        stock: chance(0.08) ? 0 : below(200),
        image: null,
        url: null,
        shopId: null,
      })),
    };
  }
}

/** The same products as a file in the plain format. */
export function syntheticCsv(count: number) {
  const rows = [...syntheticProducts(count)].flatMap((product) =>
    product.variants.map((variant) => ({
      id: product.id,
      title: product.title,
      description: product.description,
      category: product.category,
      tags: product.tags.join(", "),
      image: product.images[0],
      url: product.url,
      delivery: product.delivery,
      min_age: product.minAge,
      ships_to: product.shipsTo?.join(","),
      lead_days: product.leadDays,
      variant_id: variant.id,
      options: variant.options.Size ? `Size=${variant.options.Size}` : "",
      price: (Number(variant.price) / 100).toFixed(2),
      currency: "USD",
      stock: variant.stock,
    })),
  );
  return stringify(rows, { header: true });
}

/** Requests as a model sends them: one to three interests, always a budget, often ideas and other filters. */
export function syntheticRequests(count: number): RecommendInput[] {
  const { below, pick, interest, chance } = dice(2);
  return Array.from({ length: count }, () => {
    const interests = Array.from({ length: pick([1, 1, 2, 2, 3]) }, interest);
    const kinds = interests.flatMap((each) => splitList(interestWords(each, "en").kinds));
    return {
      segments: chance(0.04)
        ? ["general"]
        : interests.map((each) => pick(splitList(interestWords(each, "en").names).slice(0, 3))),
      limit: 7,
      budget: { max: 20 + below(150), currency: chance(0.15) ? "EUR" : "USD" },
      ...(chance(0.4) && { ideas: [pick(kinds), pick(kinds), pick(kinds)] }),
      ...(chance(0.4) && { occasion: pick(["birthday", "christmas", "anniversary"]) }),
      ...(chance(0.3) && { avoid: [pick(["alcohol", "nuts", "fragrance", "leather", "pink", "books"])] }),
      ...(chance(0.2) && { alreadyHas: [pick(kinds)] }),
      ...(chance(0.6) && {
        recipient: {
          age: 5 + below(70),
          relationship: pick(["sister", "friend", "colleague"]),
          country: pick(COUNTRIES),
        },
      }),
    };
  });
}
