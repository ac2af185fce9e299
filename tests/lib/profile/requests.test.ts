import { expect, test } from "vitest";
import { readProfile } from "@/lib/profile";

test.each([
  ["a vase, and it has to be blue", "en", { kinds: ["vase"], mustHave: ["blue"], segments: ["general"] }],
  ["earrings, gold only", "en", { kinds: ["earrings"], mustHave: ["gold"] }],
  ["a mug or a scarf for my aunt", "en", { kinds: ["mug", "scarf"] }],
  ["I need a bracelet with a green stone", "en", { kinds: ["bracelet"], mustHave: ["green"] }],
  ["something funny for my brother", "en", { style: ["funny"], kinds: [], mustHave: [] }],
  ["she loves candles and the colour blue", "en", { kinds: [], mustHave: [] }],
  ["I need a gift for a coffee lover", "en", { kinds: [], segments: ["coffee"] }],
  ["tea", "en", { kinds: [], segments: ["tea"] }],
  ["no blue mugs", "en", { kinds: [], mustHave: [], style: [] }],
  ["for my grandma. 30 to 45 dollars", "en", { recipient: { gender: "female", relationship: "grandmother" } }],
  ["looking for gold or silver earrings", "en", { kinds: ["earrings"], mustHave: ["gold|silver"] }],
  ["a mug for my dad who has everything", "en", { kinds: ["mug"], alreadyHas: [] }],
  ["Jewellery maker, my aunt", "en", { kinds: [] }],
  ["a 12 year old whisky for my dad", "en", { recipient: { gender: "male", relationship: "father" } }],
  ["for my wife, we have a 2 year old", "en", { recipient: { gender: "female", relationship: "wife" } }],
  ["for my boss's 6 year old", "en", { recipient: { age: 6, relationship: "boss" } }],
  ["for my colleague to give to her 5 year old", "en", { recipient: { age: 5, relationship: "colleague" } }],
  ["un collier pour ma sœur, il faut que ce soit doré", "fr", { kinds: ["collier"], mustHave: ["doré"] }],
  ["ich suche eine Vase, unbedingt blau", "de", { kinds: ["vase"], mustHave: ["blau"] }],
  ["busco una taza, tiene que ser azul", "es", { kinds: ["taza"], mustHave: ["azul"] }],
])("what is asked of the gift: %s", (description, locale, expected) => {
  const profile = readProfile({ description }, { locale, shopCurrency: "USD" });
  expect(Object.fromEntries(Object.entries(profile).filter(([field]) => field in expected))).toEqual(expected);
});
