import { expect, test } from "vitest";
import { LANGUAGES } from "@/lib/contracts/language";
import { GENERAL, interestById, INTERESTS, splitList } from "@/lib/taxonomy/interests";
import { resolveInterests } from "@/lib/taxonomy/resolve";

const ids = INTERESTS.map(({ id }) => id);

test("ids are unique, in snake case, and include those that the tools' descriptions name", () => {
  expect(ids.length).toBeGreaterThanOrEqual(150);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !/^[a-z0-9]+(_[a-z0-9]+)*$/.test(id))).toEqual([]);
  expect(ids).toEqual(expect.arrayContaining(["tech", "fitness", "gamer", "football_fan", "board_games", "gardening"]));
  expect(ids).not.toContain(GENERAL);
});

test("related interests exist", () => {
  expect(INTERESTS.flatMap(({ related = [] }) => related).filter((id) => !interestById(id))).toEqual([]);
});

test.each(LANGUAGES)("every interest has names and kinds of product in %s", (language) => {
  const bare = INTERESTS.filter(
    ({ names, kinds }) => !splitList(names[language])[0] || splitList(kinds[language]).length < 2,
  );
  expect(bare.map(({ id }) => id)).toEqual([]);
});

test.each(LANGUAGES)("every name in %s leads to its own interest and no other", (language) => {
  const astray = INTERESTS.flatMap(({ id, names, topics }) =>
    [...splitList(names[language]), ...splitList(language === "en" ? topics : "")]
      .map((name) => ({ name, id, found: resolveInterests(name, language).map((interest) => interest.id) }))
      .filter(({ found }) => found.join() !== id),
  );
  expect(astray).toEqual([]);
});
