import { expect, test } from "vitest";
import { LANGUAGES } from "@/lib/contracts/language";
import { GENERAL, interestById, INTERESTS, interestWords } from "@/lib/taxonomy/interests";
import { resolveSegment } from "@/lib/taxonomy/resolve";
import { splitList } from "@/lib/taxonomy/text/lists";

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
  const bare = INTERESTS.filter((interest) => {
    const { names, kinds } = interestWords(interest, language);
    return !splitList(names)[0] || splitList(kinds).length < 2;
  });
  expect(bare.map(({ id }) => id)).toEqual([]);
});

test.each(LANGUAGES)("every name in %s leads to its own interest and no other", (language) => {
  const astray = INTERESTS.map((interest) => ({ ...interest, ...interestWords(interest, language) })).flatMap(
    ({ id, names, topics }) =>
      [...splitList(names), ...splitList(language === "en" ? topics : "")]
        .map((name) => ({ name, id, found: resolveSegment(name, language).interests.map((interest) => interest.id) }))
        .filter(({ found }) => found.join() !== id),
  );
  expect(astray).toEqual([]);
});
