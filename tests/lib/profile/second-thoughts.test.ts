import { expect, test } from "vitest";
import { summary } from "./summary";

test.each([
  "can't cook but wants to learn",
  "ne sait pas cuisiner mais veut apprendre",
  "kann nicht kochen, will es aber lernen",
  "no sabe cocinar pero quiere aprender",
  "не умеет готовить, но хочет научиться",
  "料理ができないけど習いたいそうです",
  "wants to learn how to cook",
])("a wish to learn is an interest: %s", (description) => {
  expect(summary(description)).toBe("likes: cooking");
});

test.each([
  ["hates cooking but wants to learn guitar", "likes: guitar; avoid: cooking"],
  ["can't cook and doesn't want to learn", "avoid: cook"],
  ["doesn't drink coffee, only tea", "likes: tea; avoid: coffee"],
  ["trinkt keinen Kaffee, nur Tee", "likes: tea; avoid: Kaffee"],
  ["not into sports, more of a bookworm", "likes: reading; avoid: sports"],
  ["never goes anywhere without a camera", "likes: photography"],
  ["doesn't smoke or drink", "avoid: alcohol, tobacco"],
  ["my son is only 7", "who: 7 male son"],
])("%s", (description, understood) => {
  expect(summary(description)).toBe(understood);
});

test.each([
  ["my daughter is in 3rd grade and loves cats", "who: 8 female daughter; likes: cats"],
  ["小学3年生の娘、猫が大好き", "who: 8 female daughter; likes: cats"],
  ["Ma fille est en CM1 et adore les chats", "who: 9 female daughter; likes: cats"],
  ["Дочь учится в 5 классе, любит кошек", "who: 11 female daughter; likes: cats"],
  ["my sister teaches 3rd grade and loves cats", "who: female sister; likes: cats"],
])("a year at school gives a pupil's age: %s", (description, understood) => {
  expect(summary(description)).toBe(understood);
});
