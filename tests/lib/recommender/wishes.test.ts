import { describe, expect, test } from "vitest";
import { textOf } from "@/tests/support/client";
import { shopOf, usd } from "./support";

describe("the shop's own words", async () => {
  const { shown, recommend, call } = await shopOf(
    {
      title: "Aurora",
      category: "Necklaces",
      vendor: "Fernhill",
      description: "A slim chain with a crescent moon pendant.",
    },
    { title: "Grumpy owl mug", description: "A funny mug for slow mornings. It holds 300 ml." },
    "Spider-Man lunch box",
    "Personalized leather bookmark",
    "Spotted umbrella",
    "Teak serving board",
    "Green tea sampler",
    "Scented candle",
  );

  test("a description, a style and an idea each find a gift without an interest", async () => {
    expect(await shown([], { ideas: ["moon pendant"] })).toEqual(["Aurora"]);
    expect(await shown([], { style: ["funny"] })).toEqual(["Grumpy owl mug"]);
    expect((await call("recommend_gifts", {})).meta).toMatchObject({ segmentsUsed: ["general"], returned: 6 });
  });

  test("a strong idea leads beside general", async () => {
    expect((await recommend("general", { ideas: ["bookmark"] })).items[0]?.id).toBe("Personalized leather bookmark");
  });

  test.each([
    ["Spiderman", "Spider-Man lunch box"],
    ["personalised", "Personalized leather bookmark"],
    ["umbrela", "Spotted umbrella"],
  ])("%s meets %s, in a search and in an exclusion", async (word, title) => {
    expect(await shown(word)).toEqual([title]);
    expect(await shown([], { ideas: [title], avoid: [word] })).not.toContain(title);
  });

  test("avoiding tea keeps teak", async () => {
    expect(await shown([], { ideas: ["teak board", "green tea"], avoid: ["tea"] })).toEqual(["Teak serving board"]);
  });

  test("a reason says what the gift is and quotes what meets the wish", async () => {
    expect((await recommend([], { style: ["funny"] })).items).toMatchObject([
      {
        reason: "A grumpy owl mug, since you wanted something funny: “A funny mug for slow mornings”.",
        about: "A funny mug for slow mornings. It holds 300 ml.",
      },
    ]);
  });

  test("a bare model name gets its maker and type", async () => {
    expect((await recommend("astrology")).items[0]?.reason).toMatch(
      /^“Aurora” by Fernhill from the shop’s “Necklaces” range, .*moon/,
    );
  });

  test("the profile's ideas are of kinds that the shop has", async () => {
    const { ideas } = await call("profile_to_segments", {
      description: "a housewarming gift",
    });
    expect(ideas).toEqual(["candle", "chopping board"]);
  });
});

test.each([
  ["de", "Muetze", "Mütze aus Wolle für den Winter", "Große Tasse für Tee und Kaffee"],
  ["de", "Uhr", "Kuckucksuhr mit Pendel für die Küche", "Große Tasse für Tee und Kaffee"],
  ["ja", "はりねずみ", "ハリネズミの置物", "水玉の傘とタオル"],
])("in %s, %s meets %s", async (locale, word, title, other) => {
  const { shown } = await shopOf(title, other);
  expect(await shown(word, { locale })).toEqual([title]);
  expect(await shown("general", { avoid: [word], locale })).toEqual([other]);
});

describe("kinds and mustHave", async () => {
  const ring = {
    id: "band",
    title: "Hammered ring",
    description: "A gold band that can be resized. Resizable on request.",
  };
  const { shown, recommend, call } = await shopOf(
    { ...ring, variant_id: "silver-7", options: "Metal=Silver; Size=7", price: 20 },
    { ...ring, variant_id: "gold-6", options: "Metal=Gold; Size=6", price: 30 },
    { ...ring, variant_id: "gold-7", options: "Metal=Gold; Size=7", price: 35 },
    "Gold signet ring",
    "Ceramic ring dish",
    "Gold hoop earrings",
    { title: "Black vase", description: "Lovely with blue cornflowers." },
    "Cobalt blue vase",
  );

  test("a ring dish is no ring, and neither are earrings", async () => {
    expect(await shown([], { kinds: ["ring"] })).toEqual(["Gold signet ring", "band"]);
    expect(await shown([], { kinds: ["jewellery"] })).toEqual(["Gold hoop earrings", "Gold signet ring", "band"]);
  });

  test("the card shows a variant that has every quality, and an option wins over the text", async () => {
    const { items } = await recommend([], { kinds: ["ring"], mustHave: ["gold", "size 7"] });
    expect(items).toMatchObject([{ variantId: "gold-7", options: { Metal: "Gold", Size: "7" } }]);
    expect(await shown([], { kinds: ["ring"], mustHave: ["gold"], budget: usd(25) })).toEqual(["Gold signet ring"]);
  });

  test("a vase that has to be blue is not a black one", async () => {
    expect(await shown([], { kinds: ["vase"], mustHave: ["blue"] })).toEqual(["Cobalt blue vase"]);
  });

  test("an entry may give several words, and one that the shop never uses is named", async () => {
    expect(await shown([], { mustHave: ["stretchy|resizable"] })).toEqual(["band"]);
    expect((await recommend([], { kinds: ["ring"], mustHave: ["waterproof"] })).meta).toMatchObject({
      returned: 0,
      nearest: [],
      unmatched: ["waterproof"],
    });
  });

  test("similar gifts obey them", async () => {
    const { items } = await call("similar_gifts", { giftId: "Gold signet ring", kinds: ["earrings"] });
    expect(items.map(({ id }) => id)).toEqual(["Gold hoop earrings"]);
  });
});

describe("no dead ends", async () => {
  const { recommend, client } = await shopOf(
    { title: "Lemon cake", allergens: "gluten, egg" },
    "Carrot cake",
    { title: "Walnut cake", price: 90 },
    { title: "Wedding cake stand", price: 200 },
    { title: "Cherry cake", allergens: "milk", stock: 0 },
    { title: "Plum cake", allergens: "milk", price: 80 },
    "Scented candle",
  );
  const request = { ideas: ["cake"], avoid: ["nuts"], budget: usd(50) };

  test("near misses are named, and never one that an exclusion rules out", async () => {
    const { items, meta } = await recommend([], request);
    expect(items.map(({ id }) => id)).toEqual(["Lemon cake"]);
    expect(Object.fromEntries(meta.leftOut.map(({ title, because }) => [title, because]))).toEqual({
      "Carrot cake": "allergens_not_stated",
      "Cherry cake": "sold_out",
      "Plum cake": "over_budget",
    });
    expect(meta.leftOutAsUnknown).toBe(1);
  });

  test("what matches no wish is offered apart, and labelled in the text", async () => {
    const result = await client.callTool({ name: "recommend_gifts", arguments: request });
    expect(result.structuredContent).toMatchObject({ meta: { nearest: [{ id: "Scented candle" }] } });
    expect(textOf(result)).toMatch(/match no wish, but meet every filter:\n- "Scented candle"/);
  });

  test("a cake holds gluten, whatever allergens it states", async () => {
    expect((await recommend([], { ideas: ["cake"], avoid: ["gluten"] })).items.map(({ id }) => id)).toEqual([
      "Wedding cake stand",
    ]);
  });
});

test("between near twins, about gives what differs", async () => {
  const shared =
    "Our bestselling notebook, sewn by hand in small batches and finished with a ribbon marker, a pocket and rounded corners that last for years.";
  const { recommend } = await shopOf(
    { title: "Field notebook", description: `${shared} The pages are dotted for sketching.` },
    { title: "Desk notebook", description: `${shared} The pages are ruled for long letters.` },
  );
  const { items } = await recommend([], { ideas: ["notebook"] });
  expect(items.map(({ about }) => about).sort()).toEqual([
    "The pages are dotted for sketching.",
    "The pages are ruled for long letters.",
  ]);
});

describe("failing closed", async () => {
  const { shown, recommend } = await shopOf(
    { title: "Glen Orrin 8 Year Old", tags: "picnic" },
    { title: "Vino blanco de mesa", tags: "picnic" },
    {
      title: "Picnic blanket kit",
      description: `${"A soft wool throw for long afternoons. ".repeat(150)}Includes a bottle of whisky.`,
    },
    { title: "Picnic frisbee" },
    { title: "Picnic sponge cake", description: "Eggless and gluten free." },
    { title: "The Picnic Cake Book", description: "A paperback of forty recipes." },
  );

  test("a child gets only what there is reason to think safe, and the rest is counted", async () => {
    const { items, meta } = await recommend("picnic", { recipient: { age: 9 } });
    expect(items.map(({ id }) => id).sort()).toEqual(["Picnic frisbee", "Picnic sponge cake", "The Picnic Cake Book"]);
    expect(meta.leftOutAsUnknown).toBe(1);
  });

  test("what a gift includes counts, wherever its description says so", async () => {
    expect(await shown("picnic", { avoid: ["alcohol"] })).not.toContain("Picnic blanket kit");
  });

  test.each(["egg", "gluten"])("food that says it has no %s stays, and a book is no food", async (allergen) => {
    expect(await shown("picnic", { avoid: [allergen] })).toEqual(
      expect.arrayContaining(["Picnic sponge cake", "The Picnic Cake Book"]),
    );
  });
});

test("nothing is romantic for a colleague or a funeral, or addressed to someone else", async () => {
  const { shown } = await shopOf(
    "Oak photo frame",
    "I love you photo frame",
    { title: "Duo photo frame", description: "A keepsake for you and your partner." },
    "Photo frame for Dad",
    "8th birthday photo frame",
  );
  const frames = (more: object) => shown([], { kinds: ["photo frame"], ...more });
  expect(await frames({ recipient: { relationship: "colleague", age: 40 } })).toEqual(["Oak photo frame"]);
  expect(await frames({ recipient: { relationship: "neighbour" }, occasion: "sympathy" })).toEqual(["Oak photo frame"]);
  expect(await frames({ recipient: { relationship: "wife", age: 40 } })).toHaveLength(3);
});

test.each([
  [
    "Lithuanian",
    "Keptuvė su nepridegančia danga",
    "Tinka visoms viryklėms, rankena neįkaista, o dugną lengva išplauti.",
  ],
  ["English", "Breakfast tray صينية", "A tray of fresh pastries and fruit, delivered to their door in the morning."],
])("the tool's description says that the catalog is in %s", async (language, title, description) => {
  const { client } = await shopOf(...[1, 2, 3, 4].map((id) => ({ id, title, description })));
  const { tools } = await client.listTools();
  expect(tools.find(({ name }) => name === "recommend_gifts")?.description).toContain(`in ${language}`);
});

describe("words that only pass by", async () => {
  const { shown, recommend } = await shopOf(
    { title: "Rye loaf", description: "Not gluten free." },
    { title: "Seed crackers", description: "Gluten free." },
    { title: "Fern print", description: "Looks great in a gold frame. Frame not included." },
    { title: "Old timer mug", description: "A funny mug for a grump." },
    { title: "Number candle", tags: "Party supplies" },
    "Snake plant",
    "Treat box",
    "It's a Boy Card",
    "Gift card",
  );

  test.each<[object, string[]]>([
    [{ mustHave: ["gluten free"] }, ["Seed crackers"]],
    [{ kinds: ["print"], mustHave: ["gold"] }, []],
    [{ segments: ["reptiles"] }, []],
    [{ segments: ["boxing"] }, []],
    [{ kinds: ["card"] }, ["It's a Boy Card"]],
    [{ ideas: ["mug", "candle"], occasion: "sympathy" }, []],
  ])("%j shows %j", async (request, ids) => {
    expect(await shown([], request)).toEqual(ids);
  });

  test("a reason does not name a wish that its title has just named", async () => {
    expect((await recommend([], { mustHave: ["seed"] })).items[0]?.reason).toMatch(/^Seed crackers, just as you asked/);
  });

  test("a title that is a saying is quoted", async () => {
    expect((await recommend([], { kinds: ["card"] })).items[0]?.reason).toMatch(/^“It's a Boy Card”, /);
  });
});

test("among bottles, one word of a name does not show a product to be safe for a child", async () => {
  const bottles = ["Ardmore", "Bellrock", "Cairn", "Dunmore"].map((name) => `${name} single malt whisky`);
  const { shown } = await shopOf(...bottles, "High Prairie Store Pick", {
    title: "Jigsaw puzzle",
    description: "A cardboard jigsaw of 500 pieces, which measures 40 cm.",
  });
  const wishes = { ideas: ["store pick", "jigsaw"] };
  expect(await shown([], wishes)).toEqual(["High Prairie Store Pick", "Jigsaw puzzle"]);
  expect(await shown([], { ...wishes, recipient: { age: 9 } })).toEqual(["Jigsaw puzzle"]);
});

test("a translation is searched only for a shopper of another language", async () => {
  const { shown } = await shopOf("Red wine trio", { title: "Castle board game", title_fr: "Jeu du château fort" });
  expect(await shown("wine")).toEqual(["Red wine trio"]);
  expect(await shown([], { ideas: ["château fort"], locale: "fr" })).toEqual(["Castle board game"]);
});

describe("a reason in the shop's words", async () => {
  const { recommend } = await shopOf(
    { title: "Luna Moonstone Ring", description: "Everyone will love it. The band is set with a blue stone." },
    { title: "Silver Moon Necklace", description: "So stylish and so very useful." },
    { title: "Friendship Bracelet", description: "THE COLOURFUL THREAD WILL NOT FADE." },
  );
  const reasonFor = async (wishes: object) => (await recommend([], wishes)).items[0]?.reason;

  test("keeps the capitals of a name, and of nothing else", async () => {
    expect(await reasonFor({ kinds: ["ring"] })).toMatch(/^The Luna Moonstone Ring, /);
    expect(await reasonFor({ segments: ["moon"], kinds: ["necklace"] })).toMatch(
      /^A silver moon necklace, .* the moon/,
    );
  });

  test("does not shout", async () => {
    expect(await reasonFor({ style: ["colourful"] })).toMatch(/bracelet, since you wanted something colourful\.$/i);
  });
});

describe("goods that were made for an occasion", async () => {
  const { shown, recommend, call } = await shopOf(
    { title: "Forever in Our Hearts Candle", description: "A gentle light to remember someone dear." },
    { title: "Rainbow Bridge Candle", description: "In memory of a much loved pet." },
    "Fig candle",
    "With Sympathy Card",
    "Happy Divorce Card",
    "Newborn blanket",
    "Dog chew",
    "Craft beer box",
  );

  test("a memorial candle is for a loss alone, and a loss gets no other card or baby goods", async () => {
    expect(await shown([], { kinds: ["candle"], occasion: "valentines_day" })).toEqual(["Fig candle"]);
    expect(await shown([], { occasion: "sympathy" })).toEqual([
      "Fig candle",
      "Forever in Our Hearts Candle",
      "Rainbow Bridge Candle",
      "With Sympathy Card",
    ]);
  });

  test("a reason claims no occasion for a card that says something else", async () => {
    const { items } = await recommend([], { ideas: ["divorce card"], occasion: "birthday" });
    expect(items.map(({ reason }) => reason).join()).not.toContain("birthday");
  });

  test("a dog that died is a loss, and no interest", async () => {
    const profile = await call("profile_to_segments", { description: "my friend's dog died" });
    expect(profile).toMatchObject({ occasion: "sympathy", segments: ["general"] });
  });

  test("there is no beer for Eid", async () => {
    expect(await shown("beer", { occasion: "eid" })).toEqual([]);
  });
});

test("a set is not each thing that it lists, and a pattern is not the product's name", async () => {
  const { shown, recommend } = await shopOf(
    { title: "Magic Trick Set", description: "A wand, cups and ropes." },
    "Baby Nest | Robot",
  );
  expect(await shown([], { kinds: ["mug"] })).toEqual([]);
  expect((await recommend([], { ideas: ["nest"] })).items[0]?.reason).toMatch(/baby nest/i);
});
