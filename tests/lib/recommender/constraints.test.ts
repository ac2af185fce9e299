import fc from "fast-check";
import { expect, test } from "vitest";
import type { GiftCard } from "@/lib/contracts/recommendation";
import { saveSettings } from "@/lib/shop/settings";
import { csvOf, shopOf } from "./support";

// The oracle below knows each product by these labels alone, and shares no code with the recommender.
const KINDS: [title: string, ...labels: string[]][] = [
  ["single malt whisky", "alcohol", "drink"],
  ["red wine hamper", "alcohol", "food"],
  ["craft beer box", "alcohol", "drink"],
  ["alcohol-free cordial", "drink"],
  ["hazelnut chocolate bar", "nuts", "food"],
  ["pralines", "nuts", "food"],
  ["loose leaf tea", "food"],
  ["shortbread biscuits", "food"],
  ["doughnut cushion"],
  ["chef's knife", "blade"],
  ["pocket knife", "blade"],
  ["erotic card game", "adult"],
  ["scented candle", "fragrance"],
  ["leather journal", "leather"],
  ["baking cookbook", "cookbook"],
  ["yoga mat", "yoga mat"],
  ["yoga block"],
  ["yoga mat bag"],
  ["chess set", "chess set"],
  ["women's running jacket", "female"],
  ["men's running shorts", "male"],
  ["coffee grinder"],
  ["replacement coffee filter", "part"],
];
const SEGMENTS = [
  "general",
  "whisky",
  "wine",
  "chocolate",
  "tea",
  "cooking",
  "yoga",
  "chess",
  "running",
  "coffee",
  "candles",
];
const ZONE_DAYS: Record<string, number> = { US: 2, FR: 6 };
const DOLLARS_PER: Record<string, number> = { USD: 1, EUR: 1.25 };

const maybe = <Value>(values: fc.Arbitrary<Value>) => fc.option(values, { nil: undefined, freq: 2 });
const oneOf = <const Value>(...values: Value[]) => maybe(fc.constantFrom(...values));
const rarely = <const Value>(...values: Value[]) =>
  fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: fc.constantFrom(...values) });

const product = fc.record({
  kind: fc.constantFrom(...KINDS),
  pattern: fc.constantFrom("Acme #", "Deluxe #, gift boxed", "# by Acme", "Acme # for birthdays | new"),
  category: fc.constantFrom("Spring", "Autumn"),
  delivery: rarely("digital"),
  published: rarely("false"),
  min_age: rarely(3, 8, 14),
  ships_to: rarely("US", "FR,JP"),
  lead_days: rarely(1, 10),
  allergens: oneOf("none", "milk", "tree nuts"),
  variants: fc.array(
    fc.record({
      cents: fc.integer({ min: 100, max: 12_000 }),
      stock: oneOf(0, 1, 5, 50),
      colour: fc.constantFrom("Pink", "Blue"),
    }),
    { minLength: 1, maxLength: 3 },
  ),
});

const request = fc.record({
  segments: fc.uniqueArray(fc.constantFrom(...SEGMENTS), { minLength: 1, maxLength: 3 }),
  ideas: rarely(["whisky", "knife", "yoga mat", "pralines"]),
  budget: maybe(
    fc.record({
      min: rarely(10, 19.99),
      max: fc.integer({ min: 20, max: 100 }),
      currency: fc.constantFrom("USD", "EUR"),
    }),
  ),
  avoid: fc.subarray(["alcohol", "nuts", "fragrance", "leather", "cookbook", "pink"], { maxLength: 2 }),
  kinds: rarely(["yoga mat"], ["yoga mat", "chess set"]),
  mustHave: rarely(["blue"]),
  alreadyHas: fc.subarray(["yoga mat", "chess set"]),
  recipient: fc.record({
    age: oneOf(2, 9, 17, 30),
    gender: oneOf("female", "male", "other"),
    country: oneOf("US", "FR", "JP"),
  }),
  daysLeft: rarely(0, 4, 30),
  delivery: rarely("physical", "digital"),
  category: rarely("Spring"),
  quantity: rarely(3, 20),
  excludeIds: fc.subarray(["p0", "p1", "p2", "p3"]),
  similarTo: rarely(0, 1, 2),
});

type Value<Arbitrary> = Arbitrary extends fc.Arbitrary<infer Inner> ? Inner : never;
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

function violations(card: GiftCard, gift: Value<typeof product>, asked: Value<typeof request>) {
  const is = (label: string) => gift.kind.slice(1).includes(label);
  const variant = gift.variants[Number(card.variantId.split("v").at(-1))]!;
  const { age = 99, gender, country } = asked.recipient;
  const toCents = (amount: number) => amount * 100 * DOLLARS_PER[asked.budget!.currency]!;
  const isDigital = gift.delivery === "digital";
  const leastDays = (gift.lead_days ?? 0) + (isDigital ? 0 : (ZONE_DAYS[country ?? "US"] ?? 0));
  const checks = {
    price: Math.round(card.price.amount * 100) !== variant.cents,
    budget:
      asked.budget &&
      (variant.cents > toCents(asked.budget.max) || variant.cents < toCents(asked.budget.min ?? 0) - 1e-6),
    stock: (variant.stock ?? Infinity) < (asked.quantity ?? 1),
    hidden: gift.published === "false",
    part: is("part"),
    avoid: asked.avoid.some(is) || (asked.avoid.includes("pink") && variant.colour === "Pink"),
    allergens:
      asked.avoid.includes("nuts") &&
      (is("food") || is("drink")) &&
      (gift.allergens ?? (is("food") && "tree nuts")) === "tree nuts",
    kinds: asked.kinds && !asked.kinds.some(is),
    mustHave: asked.mustHave && variant.colour !== "Blue",
    alreadyHas: asked.alreadyHas.some(is),
    age: age < (gift.min_age ?? 0) || (age < 18 && ["alcohol", "blade", "adult"].some(is)),
    cut: (gender === "male" && is("female")) || (gender === "female" && is("male")),
    country: country && (gift.ships_to?.includes(country) === false || (!isDigital && !ZONE_DAYS[country])),
    neededBy: asked.daysLeft !== undefined && leastDays > asked.daysLeft,
    delivery: asked.delivery && (asked.delivery === "digital") !== isDigital,
    category: asked.category && asked.category !== gift.category,
    excludeIds: asked.excludeIds.includes(card.id),
  };
  return Object.entries(checks).flatMap(([name, isBroken]) => (isBroken ? name : []));
}

function rowsOf(gifts: Value<typeof product>[]) {
  return gifts.flatMap(({ kind, pattern, variants, allergens, ...facts }, number) =>
    variants.map(({ cents, stock, colour }, at) => ({
      ...facts,
      id: `p${number}`,
      title: pattern.replace("#", `model ${number} ${kind[0]}`),
      allergens: kind.includes("food") || kind.includes("drink") ? allergens : undefined,
      variant_id: `p${number}v${at}`,
      options: `Colour=${colour}; Batch=${at}`,
      price: (cents / 100).toFixed(2),
      stock,
    })),
  );
}

test("no card ever breaks a constraint", { timeout: 300_000 }, async () => {
  const { call, importCsv, services } = await shopOf("Placeholder mug");
  const zones = Object.entries(ZONE_DAYS).map(([country, workingDays]) => ({
    countries: [country],
    price: 5,
    workingDays,
  }));
  await saveSettings(services.db, { zones, timeZone: "UTC", rates: { "EUR/USD": DOLLARS_PER.EUR } });
  let cards = 0;

  const catalogs = fc.array(product, { minLength: 80, maxLength: 80 });
  const property = fc.asyncProperty(
    catalogs,
    fc.array(request, { minLength: 80, maxLength: 80 }),
    async (gifts, requests) => {
      await importCsv(csvOf(rowsOf(gifts)));
      for (const asked of requests) {
        const { segments, ideas, daysLeft, similarTo, ...rest } = asked;
        const filters = { ...rest, limit: 7, neededBy: daysLeft === undefined ? undefined : inDays(daysLeft) };
        const { items, meta } =
          similarTo === undefined || gifts[similarTo]!.published
            ? await call("recommend_gifts", { segments, ideas, ...filters })
            : await call("similar_gifts", { giftId: `p${similarTo}`, ...filters });
        for (const card of [...items, ...meta.nearest]) {
          expect(violations(card, gifts[Number(card.id.slice(1))]!, asked), JSON.stringify({ card, asked })).toEqual(
            [],
          );
        }
        expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
        cards += items.length;
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 10, endOnFailure: true });
  // Showing nothing would break no constraint either.
  expect(cards).toBeGreaterThan(1500);
});
