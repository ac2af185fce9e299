import { describe, expect, test } from "vitest";
import { LANGUAGES } from "@/lib/contracts/language";
import { textOf } from "@/tests/support/client";
import { startShop } from "@/tests/support/shop";
import { shopOf, usd } from "./support";

describe("relevance", async () => {
  const { shown, recommend } = await shopOf(
    "Burr coffee grinder",
    "Oak coffee table",
    "Bunk bed, espresso",
    "Replacement carafe for coffee maker",
    "Coffee print wrapping paper",
    "Gift mug for him",
    "Refractor telescope",
    "Falconry glove",
    "Sourdough banneton",
    "Silicone muffin pan",
    { title: "The Wanderer", category: "Hiking" },
    { title: "No. 12", tags: "chess, wooden" },
  );

  test("a word alone does not make a match, and parts and wrapping are no gifts", async () => {
    expect(await shown("coffee")).toEqual(["Burr coffee grinder"]);
  });

  test.each([
    ["astronomy", "en"],
    ["l'astronomie", "fr"],
    ["天体観測", "ja"],
    ["астрономия", "ru"],
    ["Astronomie", "de"],
    ["astronomía", "es"],
  ])("%s finds a telescope in an English catalog", async (interest, locale) => {
    expect(await shown(interest, { locale })).toEqual(["Refractor telescope"]);
  });

  test("the shop's types and tags count", async () => {
    expect(await shown(["hiking", "chess"])).toEqual(["No. 12", "The Wanderer"]);
  });

  test("an interest outside the taxonomy is found by its words, and one that is not served is named", async () => {
    const { items, meta } = await recommend(["falconry", "golf"]);
    expect(items).toMatchObject([{ id: "Falconry glove", reason: expect.stringContaining("falconry") }]);
    expect(meta.unmatched).toEqual(["golf"]);
  });

  test("the shopper's own words come before the rest of their interest", async () => {
    expect((await recommend("sourdough baking")).items[0]?.id).toBe("Sourdough banneton");
  });
});

test.each([
  [
    "de",
    "Kaffeemühle aus Edelstahl mit Kurbel",
    "Couchtisch für das Wohnzimmer",
    "Haselnusspralinen mit Kaffee und Zucker",
  ],
  ["fr", "Moulin à café avec manivelle", "Table basse pour le salon", "Pralines aux noisettes et au café"],
  ["es", "Molinillo de café con manivela", "Mesa de centro para el salón", "Turrón de almendra con café"],
  ["ru", "Ручная кофемолка", "Журнальный столик", "Конфеты с фундуком и кофе"],
  ["ja", "手挽きコーヒーミル", "コーヒーテーブル", "アーモンド入りコーヒークッキー"],
])("a catalog in %s answers an English request", async (_, grinder, table, nutty) => {
  const { shown } = await shopOf(grinder, table, nutty);
  expect(await shown("coffee", { avoid: ["nuts"], locale: "en" })).toEqual([grinder]);
});

describe("order and variety", async () => {
  const colours = ["black", "blue", "green", "pink", "purple", "red", "white", "grey"];
  const { recommend } = await shopOf(
    ...colours.map((colour) => `Pro yoga mat, ${colour}`),
    "Cork yoga block",
    "Cotton yoga strap",
    "Buckwheat yoga bolster",
    "Walnut chess set",
    "Best dad golf mug",
    "Christmas golf ornament",
    "Stoneware golf mug",
  );
  const ids = async (...request: Parameters<typeof recommend>) =>
    (await recommend(...request)).items.map(({ id }) => id);

  test("one product in eight colours takes one card", async () => {
    expect((await ids("yoga")).filter((id) => id.startsWith("Pro yoga mat"))).toHaveLength(1);
  });

  test("every interest is served, however few cards there are", async () => {
    expect(await ids(["yoga", "chess"], { limit: 2 })).toContain("Walnut chess set");
  });

  test("an idea lifts what it names, even outside the interest", async () => {
    expect((await ids("yoga", { ideas: ["yoga bolster"] }))[0]).toBe("Buckwheat yoga bolster");
    expect(await ids("yoga", { ideas: ["chess set"], limit: 3 })).toContain("Walnut chess set");
  });

  test("what is made for another person or occasion comes last", async () => {
    expect((await ids("golf", { occasion: "birthday", recipient: { relationship: "sister" } }))[0]).toBe(
      "Stoneware golf mug",
    );
    expect((await ids("golf", { occasion: "birthday", recipient: { relationship: "dad" } }))[0]).toBe(
      "Best dad golf mug",
    );
    expect((await ids("golf", { occasion: "Noël", recipient: { relationship: "sister" } }))[0]).toBe(
      "Christmas golf ornament",
    );
  });

  test("the same request gets the same answer", async () => {
    const first = await recommend(["yoga", "golf"]);
    await recommend("chess", { avoid: ["wood"], ideas: ["mug"] });
    expect(await recommend(["yoga", "golf"])).toEqual(first);
  });
});

describe("on the demo catalog", async () => {
  const { call, client, callForError } = await startShop();

  test("a brother who likes football and board games gets both, with different reasons", async () => {
    const { items } = await call("recommend_gifts", {
      segments: ["football_fan", "board_games"],
      budget: usd(50),
      recipient: { age: 25, relationship: "brother" },
    });
    const scores = items.map(({ score }) => score);
    expect(items.filter(({ reason }) => /football/i.test(reason))).toHaveLength(3);
    expect(items.filter(({ reason }) => /board games/i.test(reason))).toHaveLength(3);
    expect(new Set(items.map(({ reason }) => reason)).size).toBe(6);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(items.map(({ title }) => title).join()).not.toMatch(/American/);
  });

  test("safe picks for a child are children's things", async () => {
    const { items } = await call("recommend_gifts", { segments: ["general"], recipient: { age: 8 } });
    expect(items).toHaveLength(6);
    expect(items.map(({ title }) => title).join()).not.toMatch(/coffee|tea\b|candle|power bank|baby/i);
  });

  test.each(LANGUAGES)("seven gifts in %s fit in 10 kB", async (locale) => {
    const input = { segments: ["cooking", "tech", "music"], budget: { max: 300, currency: "EUR" }, limit: 7, locale };
    const result = await client.callTool({ name: "recommend_gifts", arguments: input });
    expect(result.structuredContent).toMatchObject({ meta: { returned: 7 } });
    expect(Buffer.byteLength(textOf(result) + JSON.stringify(result.structuredContent))).toBeLessThan(10_000);
  });

  test("titles and reasons are in the shopper's language", async () => {
    const { items } = await call("recommend_gifts", { segments: ["садоводство"], locale: "ru" });
    for (const { title, reason } of items) expect(title + reason).not.toMatch(/[a-z]{3}/);
    expect(items).toHaveLength(6);
  });

  test("similar gifts share an interest, leave out the gift itself, and take the same filters", async () => {
    const [picked] = (await call("recommend_gifts", { segments: ["coffee"], limit: 1 })).items;
    const { items } = await call("similar_gifts", { giftId: picked!.id, budget: usd(30), limit: 2 });
    expect(items).toHaveLength(2);
    for (const { id, title, price } of items) {
      expect([id === picked!.id, /coffee/i.test(title), price.amount <= 30]).toEqual([false, true, true]);
    }
    expect(items.map(({ reason }) => reason).join()).not.toContain("their love");
    expect(await callForError("similar_gifts", { giftId: "nothing" })).toMatch(/No gift on sale.*recommend_gifts/);
  });
});

test("long titles and addresses still fit in 10 kB", async () => {
  const names = ["Альфа", "Бета", "Гамма", "Дельта", "Омега", "Сигма", "Каппа"];
  const { client } = await shopOf(
    ...names.map((name, at) => ({
      id: `board-game-with-a-rather-long-handle-${at}`,
      title: `Настольная игра ${name} ${"для всей семьи и большой компании ".repeat(6)}`,
      url: `https://shop.example/products/board-game-with-a-rather-long-handle-${at}`,
      image: `https://cdn.shop.example/s/files/1/0123/4567/8901/files/${"picture-".repeat(8)}${at}.jpg?v=1700000000`,
    })),
  );
  const result = await client.callTool({
    name: "recommend_gifts",
    arguments: { segments: ["board_games"], limit: 7, budget: usd(50) },
  });
  expect(result.structuredContent).toMatchObject({ meta: { returned: 7 } });
  expect(Buffer.byteLength(textOf(result) + JSON.stringify(result.structuredContent))).toBeLessThan(10_000);
});

test("with no baby goods, a baby's safe picks are a child's things and not a grown-up's", async () => {
  const { shown } = await shopOf("Teddy bear", "Scented candle", "Hand cream", "Leather journal");
  expect(await shown("general", { recipient: { age: 1 } })).toEqual(["Teddy bear"]);
});

test.each([
  ["Acme X7 DSLR Camera with 18-55mm Lens | Built-in Wi-Fi", "photography", "hiking"],
  ["Sterling Silver Tennis Bracelet for Women", "jewellery", "tennis"],
  ["Women's Cat Eye Sunglasses Polarized Retro", "sunglasses", "cats"],
  ["Indoor Cycling Exercise Bike with Flywheel", "fitness", "cycling"],
  ["Tea Tree Shampoo, Deep Cleans, 10 fl oz", "hair_care", "tea"],
  ["Long Sleeve Blouse Wine Red XL", "fashion", "wine"],
  ["Red Wine Trio", "wine", "fashion"],
  ["Télescope pour les débutants, avec un trépied et deux oculaires", "astronomy", "fishing"],
  ["Classic Roller Skates", "roller skating", "ice skating"],
  ["Trick Pony Snowboard", "snowboarding", "horses"],
  ["Spy Kit for Kids", "spy kit", "cats"],
  ["Lagavulin 16", "whisky", "wine"],
  ["Barolo 2018", "wine", "beer"],
  ["Heineken 12 Pack", "beer", "whisky"],
])("%s serves %s, not %s", async (title, served, other) => {
  const { shown } = await shopOf(title);
  expect([await shown(served), await shown(other)]).toEqual([[title], []]);
});

test.each([
  ["barbecue", "Adjustable Barbell Set", ""],
  ["harry_potter", "Pottery Wheel Class", ""],
  ["cocktails", "Paw Print Keepsake", ""],
  ["trains", "Boxing Training Gloves", ""],
  ["cricket", "Wicker Picnic Basket", ""],
  ["surfing", "Honey-Roasted Nut Tin", "Almonds and cashews with sea salt."],
])("%s is not served by a likeness in spelling or a word in passing: %s", async (interest, title, description) => {
  const { shown } = await shopOf({ title, description });
  expect(await shown(interest)).toEqual([]);
});

test("an occasion and an age choose among general gifts", async () => {
  const { recommend } = await shopOf("Reading glasses", "Crystal vase", "Infant rattle", "Coffee beans", "Kids' kite");
  const first = async (more: object) => (await recommend("general", { ...more, limit: 1 })).items[0]?.id;
  expect(await first({ occasion: "wedding" })).toBe("Crystal vase");
  expect(await first({ occasion: "new_baby" })).toBe("Infant rattle");
  expect(await first({ recipient: { age: 11 } })).toBe("Kids' kite");
});

test("a figure that is joined to a word stays in the name", async () => {
  const { recommend } = await shopOf("22-Litre Hiking Backpack");
  expect((await recommend("hiking")).items[0]?.reason).toMatch(/22-litre hiking backpack/i);
});

test("a train is no training, and a narrow wish is offered its wider interest as the nearest", async () => {
  const { shown, recommend } = await shopOf("Boxing training gloves", "Wooden train", "Vinyl record player");
  expect(await shown([], { ideas: ["train"] })).toEqual(["Wooden train"]);
  expect((await recommend("rock music")).meta.nearest[0]?.id).toBe("Vinyl record player");
});

test("a joke comes last unless one is asked for", async () => {
  const { recommend } = await shopOf({ title: "Last nerve candle", description: "A cheeky gift." }, "Fig candle");
  const first = async (more: object) => (await recommend([], { kinds: ["candle"], ...more })).items[0]?.id;
  expect([await first({}), await first({ style: ["funny"] })]).toEqual(["Fig candle", "Last nerve candle"]);
});

test("the name of a model serves no interest, though it is found when asked for", async () => {
  const { shown } = await shopOf({ title: "Cupcake", category: "Snowboards" });
  expect([await shown("baking"), await shown([], { ideas: ["Cupcake"] })]).toEqual([[], ["Cupcake"]]);
});
