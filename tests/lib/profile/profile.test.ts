import fc from "fast-check";
import { expect, test } from "vitest";
import { LANGUAGES } from "@/lib/contracts/language";
import type { Profile, ProfileInput } from "@/lib/contracts/profile";
import { recommendInput } from "@/lib/contracts/recommendation";
import { readProfile } from "@/lib/profile";
import { phrasesOf, readerOf } from "@/lib/profile/lexicon";
import { startShop } from "@/tests/support/shop";

function read(input: ProfileInput, locale = "en") {
  return readProfile(input, { locale, shopCurrency: "USD" });
}

function asArguments({ missing, questions, notUnderstood, ...understood }: Profile) {
  return understood;
}

test("with no idea what they like, there are safe picks and a question", () => {
  expect(read({ description: "a colleague, no idea" })).toEqual({
    segments: ["general"],
    ideas: [],
    style: [],
    kinds: [],
    mustHave: [],
    avoid: [],
    alreadyHas: [],
    recipient: { relationship: "colleague" },
    notUnderstood: [],
    missing: ["interests", "budget"],
    questions: ["What do they enjoy in their free time?", "How much would you like to spend?"],
  });
});

test("age is asked for only when the person may be a child", () => {
  expect(read({ description: "my niece likes chess, $20" }).missing).toEqual(["age"]);
  expect(read({ description: "my niece likes chess, $20", age: 9 }).missing).toEqual([]);
  expect(read({ description: "my aunt likes chess, $20" }).missing).toEqual([]);
});

test("questions are in the language of the locale", () => {
  expect(read({ description: "likes chess" }, "fr-CA").questions).toEqual(["Quel est votre budget ?"]);
});

test("explicit arguments win over the text", () => {
  const description = "My brother, 25, loves golf";
  expect(read({ description, age: 30, gender: "other", interests: ["Schach", "falconry"] })).toMatchObject({
    segments: ["chess", "falconry", "golf"],
    recipient: { age: 30, gender: "other", relationship: "brother" },
  });
  expect(read({ description, relationship: "sister" }).recipient).toEqual({
    age: 25,
    gender: "female",
    relationship: "sister",
  });
});

test("whatever is written, the profile is valid as arguments of recommend_gifts", () => {
  const cues = LANGUAGES.flatMap((language) => Object.values(readerOf(language).cues).flatMap(phrasesOf));
  const word = fc.oneof(
    fc.constantFrom(...cues),
    fc.constantFrom("$", "€", "円", "万", ",", ".", "-", "son", "chess", "candles", "猫", "0", "1.000", "constructor"),
    fc.nat(200).map(String),
    fc.string({ unit: "grapheme" }).map((text) => text.replaceAll("\0", "")),
  );
  fc.assert(
    fc.property(
      fc.array(word, { minLength: 1, maxLength: 40, size: "max" }),
      fc.constantFrom(...LANGUAGES),
      (words, locale) => {
        expect(
          recommendInput.safeParse(asArguments(read({ description: words.join(" ") }, locale))).error,
        ).toBeUndefined();
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});

test.each(["1", "1,", "no ", "a", "犬", "万", "$1-", "loves x, ", "my son's ", "hates a b c, "])(
  "the longest description, made of %j, is read",
  (unit) => {
    const description = unit.repeat(4000).slice(0, 4000);
    expect(recommendInput.safeParse(asArguments(read({ description }))).error).toBeUndefined();
  },
);

test("a French description leads to an English shop's gifts, without what was ruled out or is owned", async () => {
  const { call } = await startShop(
    "id,title,price,currency",
    "mat,Cork yoga mat,30,EUR",
    "block,Cork yoga block,15,EUR",
    "bolster,Yoga bolster,70,EUR",
    "candle,Yoga scented candle,12,EUR",
  );
  const description = "Ma sœur adore le yoga, elle a déjà un tapis de yoga. Pas de bougies, moins de 40 €";
  const profile = await call<Profile>("profile_to_segments", { description, locale: "fr" });
  const { items } = await call("recommend_gifts", { ...asArguments(profile), locale: "fr" });
  expect(items.map(({ id }) => id)).toEqual(["block"]);
});
