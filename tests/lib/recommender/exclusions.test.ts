import { describe, expect, test } from "vitest";
import { shopOf } from "./support";

describe("alcohol", async () => {
  const { shown } = await shopOf(
    "Single malt whisky",
    "Wine hamper",
    "Alcohol-free elderflower cordial",
    "Hamper with red wine and alcohol-free cordial",
    { title: "The Highlander", description: "Twelve years in oak: a smooth single malt, 43% ABV." },
    { title: "Slate cheese board", description: "Lovely with a glass of wine." },
    "Ginger beer",
    "Champagne silk scarf",
  );
  const harmless = ["Alcohol-free elderflower cordial", "Champagne silk scarf", "Ginger beer", "Slate cheese board"];

  test.each([
    ["alcohol", "en"],
    ["anything with alcohol", "en"],
    ["definitely no alcohol, thanks", "en"],
    ["alcohl", "en"],
    ["Alkohl", "de"],
    ["alcool", "fr"],
    ["お酒", "ja"],
    ["алкоголь", "ru"],
    ["Alkohol", "de"],
    ["bebidas alcohólicas", "es"],
  ])("avoiding %s drops the drink and keeps what only sounds like it", async (word, locale) => {
    expect(await shown("general", { avoid: [word], locale })).toEqual(harmless);
  });

  test("a minor gets none without anyone asking", async () => {
    expect(await shown("general", { recipient: { age: 17 } })).toEqual(harmless);
    expect(await shown("whisky", { recipient: { relationship: "toddler" } })).toEqual([]);
  });

  test("the drinking age is that of the recipient's country", async () => {
    expect(await shown("whisky", { recipient: { age: 19, country: "US" } })).toEqual([]);
    expect(await shown("whisky", { recipient: { age: 19, country: "FR" } })).toContain("Single malt whisky");
  });
});

describe("allergens", async () => {
  const { shown } = await shopOf(
    { title: "Belgian pralines", allergens: "none" },
    { title: "Butter shortbread", allergens: "gluten, milk" },
    { title: "Fruit cake", allergens: "Schalenfrüchte" },
    { title: "Strawberry jam", allergens: "none", description: "Free from gluten, nuts and dairy." },
    "Mystery fudge",
    "Mug with hot chocolate",
    "Doughnut cushion",
    "Walnut chess board",
    "Almond hand cream",
  );

  test.each(["nuts", "nut allergy", "peanuts", "ナッツ", "орехи"])(
    "avoiding %s also drops food that states no allergens",
    async (word) => {
      expect(await shown("general", { avoid: [word] })).toEqual([
        "Butter shortbread",
        "Doughnut cushion",
        "Strawberry jam",
        "Walnut chess board",
      ]);
    },
  );

  test("a mere dislike does not", async () => {
    expect(await shown("sweets", { avoid: ["jam"] })).toContain("Mystery fudge");
  });
});

describe("anything else can be avoided", async () => {
  const { shown, recommend } = await shopOf(
    "Italian cookbook",
    "Cast iron skillet",
    "Football mug",
    "Scented candle",
    "Fragrance-free hand cream",
    { title: "Picnic blanket", description: "Woven from pure merino." },
    "Vegan leather wallet",
    {
      id: "apron",
      title: "Chef apron",
      variant_id: "pink",
      options: "Colour=Pink",
      price: 10,
      description: "In pink or blue.",
    },
    { id: "apron", title: "Chef apron", variant_id: "blue", options: "Colour=Blue", price: 15 },
  );

  test.each([
    ["cookbook", "Italian cookbook"],
    ["livres de cuisine", "Italian cookbook"],
    ["books", "Italian cookbook"],
    ["soccer", "Football mug"],
    ["fragrance", "Scented candle"],
    ["キャンドル", "Scented candle"],
    ["wool", "Picnic blanket"],
    ["iron", "Cast iron skillet"],
  ])("%s drops only the %s", async (word, dropped) => {
    const { items, meta } = await recommend("general", { avoid: [word] });
    expect(items.map(({ id }) => id)).not.toContain(dropped);
    expect(meta.totalCandidates).toBe(7);
  });

  test("imitation leather is not leather", async () => {
    expect(await shown("wallet", { avoid: ["leather"] })).toEqual(["Vegan leather wallet"]);
  });

  test("a colour rules out a variant, and the card shows another", async () => {
    const { items } = await recommend("cooking", { avoid: ["rose"], locale: "fr" });
    expect(items.find(({ id }) => id === "apron")).toMatchObject({ variantId: "blue", price: { amount: 15 } });
  });
});

test.each([
  ["scented candles", "en"],
  ["bougies parfumées", "fr"],
])("avoiding %s keeps the unscented ones", async (words, locale) => {
  const { shown } = await shopOf("Fig scented soy candle", "Unscented beeswax candles");
  expect(await shown("candles", { avoid: [words], locale })).toEqual(["Unscented beeswax candles"]);
});

test("a variant's cut counts too", async () => {
  const jacket = { id: "jacket", title: "Running jacket" };
  const { recommend } = await shopOf(
    { ...jacket, variant_id: "m", options: "Gender=M" },
    { ...jacket, variant_id: "f", options: "Gender=F", price: 25 },
  );
  expect((await recommend("running", { recipient: { gender: "female" } })).items).toMatchObject([{ variantId: "f" }]);
});

describe("what they already have", async () => {
  const { shown } = await shopOf(
    "Cork yoga mat",
    "Extra thick yoga mats with strap",
    "Yoga mat bag",
    "Cleaning spray for yoga mats",
    "Yoga block",
    "Catan board game",
    "Catan expansion",
    "Acoustic guitar starter kit",
    "Guitar picks",
  );

  test.each([
    ["yoga mat", "en"],
    ["tapis de yoga", "fr"],
    ["Yogamatte", "de"],
    ["ヨガマット", "ja"],
    ["коврик для йоги", "ru"],
  ])("a %s is not offered again, but its accessories are", async (thing, locale) => {
    expect(await shown("yoga", { alreadyHas: [thing], locale })).toEqual([
      "Cleaning spray for yoga mats",
      "Yoga block",
      "Yoga mat bag",
    ]);
  });

  test("a name is enough", async () => {
    expect(await shown("board_games", { alreadyHas: ["Catan"] })).toEqual(["Catan expansion"]);
    expect(await shown("guitar", { alreadyHas: ["a guitar"] })).toEqual(["Guitar picks"]);
    expect(await shown("guitar", { alreadyHas: ["гитара"], locale: "ru" })).toEqual(["Guitar picks"]);
  });
});

describe("the recipient", async () => {
  const { shown } = await shopOf(
    "Camping pocket knife",
    "Camping lantern, ages 8+",
    { title: "Camping stove", min_age: 14 },
    "Women's camping jacket",
    "Men's camping jacket with hood",
    "Camping mug for men",
    "Lace lingerie set",
    "Romantic massage oil",
    "Eau de parfum",
  );

  test("a child gets no blade and nothing above their age", async () => {
    expect(await shown("camping", { recipient: { age: 7, gender: "female" } })).toEqual(["Women's camping jacket"]);
    expect(await shown("camping", { recipient: { age: 8 } })).toContain("Camping lantern, ages 8+");
  });

  test("a relationship implies the cut", async () => {
    const ids = await shown("camping", { recipient: { relationship: "father" } });
    expect(ids).toContain("Men's camping jacket with hood");
    expect(ids).not.toContain("Women's camping jacket");
  });

  test("a colleague gets nothing intimate, and a partner may", async () => {
    const interests = ["lingerie", "massage", "perfume"];
    expect(await shown(interests, { recipient: { relationship: "colleague" } })).toEqual([]);
    expect(await shown(interests, { recipient: { relationship: "wife" } })).toHaveLength(3);
  });
});

test("with a nickel allergy, jewellery has to say that it has none", async () => {
  const { shown } = await shopOf(
    "Rope ring",
    { title: "Wave ring", description: "Nickel-free steel." },
    { title: "Leaf ring", description: "A hypoallergenic band." },
    "Ceramic ring dish",
  );
  expect(await shown([], { ideas: ["ring"], avoid: ["nickel"] })).toEqual([
    "Ceramic ring dish",
    "Leaf ring",
    "Wave ring",
  ]);
});

test("a lovers' gift is not for a niece, and unpierced ears rule out earrings", async () => {
  const { shown, call } = await shopOf("Eternal Love Bracelet", "Clover bracelet", "Clover earrings");
  const { avoid, recipient } = await call("profile_to_segments", { description: "my niece, her ears aren't pierced" });
  expect(await shown("jewellery", { avoid, recipient })).toEqual(["Clover bracelet"]);
});
