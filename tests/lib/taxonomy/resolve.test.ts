import { expect, test } from "vitest";
import { type Language, LANGUAGES } from "@/lib/contracts/language";
import { occasionLabel, OCCASIONS } from "@/lib/taxonomy/occasions";
import { resolveOccasion, resolveRelationship, resolveSegment } from "@/lib/taxonomy/resolve";

function resolve(text: string, language: Language) {
  const { interests, rest } = resolveSegment(text, language);
  return { ids: interests.map(({ id }) => id).join(" "), rest: rest.join(" ") };
}

test.each<[string, Language, string]>([
  ["Football_Fan", "ja", "football_fan"],
  ["wine_lover", "en", "wine"],
  ["a big fan of playing chess", "en", "chess"],
  ["American football", "en", "american_football"],
  ["drawing & painting", "en", "drawing painting"],
  ["l'astronomie", "fr", "astronomy"],
  ["jeux de societe", "fr", "board_games"],
  ["juegos de rol de mesa", "es", "tabletop_rpg"],
  ["кошками", "ru", "cats"],
  ["игра на гитаре", "ru", "guitar"],
  ["ﾎﾞｰﾄﾞｹﾞｰﾑ", "ja", "board_games"],
  ["猫が好き", "ja", "cats"],
  ["gaming", "de", "gamer"],
  ["jouer aux échecs", "en", "chess"],
  ["釣り", "en", "fishing"],
])("%s (%s) is all said by %s", (text, language, ids) => {
  expect(resolve(text, language)).toEqual({ ids, rest: "" });
});

test.each<[string, Language, string, string]>([
  ["Hungarian cooking", "en", "cooking", "hungarian"],
  ["pandas", "en", "wildlife", "pandas"],
  ["telescopes", "en", "astronomy", "telescopes"],
  ["望遠鏡", "ja", "astronomy", "望遠鏡"],
  ["Landschaftsfotografie", "de", "photography", "landschaftsfotografie"],
])("%s (%s) leads to %s, and says more: %s", (text, language, ids, rest) => {
  expect(resolve(text, language)).toEqual({ ids, rest });
});

test.each<[string, Language]>([
  ["falconry", "en"],
  ["hot dogs", "en"],
  ["animation", "en"],
  ["chat rooms", "en"],
  ["business cards", "en"],
  ["Schwein", "de"],
  ["日本", "ja"],
  ["ハスキー", "ja"],
  ["general", "en"],
  ["", "en"],
])("%j (%s) names no interest", (text, language) => {
  expect(resolve(text, language).ids).toBe("");
});

test.each([
  ["new_year", "new_year"],
  ["her 30th birthday", "birthday"],
  ["anniversaire de mariage", "anniversary"],
  ["母の日", "mothers_day"],
  ["на Новый год", "new_year"],
  ["Weihnachten", "christmas"],
  ["Tuesday", undefined],
])("the occasion %s is %s", (text, id) => {
  expect(resolveOccasion(text)?.id).toBe(id);
});

test.each(LANGUAGES)("every occasion has a label in %s that leads back to it", (language) => {
  expect(OCCASIONS.map((occasion) => resolveOccasion(occasionLabel(occasion, language), language))).toEqual(OCCASIONS);
});

test.each([
  ["my little sister", { id: "sister", gender: "female", closeness: "family" }],
  ["mother-in-law", { id: "mother_in_law", gender: "female" }],
  ["hermano", { id: "brother", gender: "male" }],
  ["Kollegin", { id: "colleague", gender: "female", closeness: "professional" }],
  ["彼氏", { id: "boyfriend", closeness: "partner" }],
  ["business partner", { closeness: "professional" }],
  ["friend and client", { closeness: "professional" }],
  ["teenage son", { child: [15, 17] }],
  ["внучке", { id: "granddaughter", younger: true }],
])("the relationship %s", (text, traits) => {
  expect(resolveRelationship(text)).toMatchObject(traits);
});

test("an unknown relationship is no error", () => {
  expect(resolveRelationship("my dentist")).toBeUndefined();
});
