import type { Cut } from "@/lib/contracts/product";
import { cutIn } from "@/lib/facts/audience";
import { claims } from "@/lib/facts/claims";
import { sightings } from "@/lib/facts/contents";
import { hasCue, isCue, mentionsOf, readText } from "@/lib/facts/read-text";
import type { Entry } from "@/lib/taxonomy/glossary";
import type { GiftIndex } from "../index/gift-index";
import type { VariantSet } from "../index/gift-set";
import type { Word } from "../index/postings";
import { termsOf } from "../index/terms";

/** What the options of one variant say, such as "Flavour: Hazelnut". */
export interface Choice {
  /** The terms of each option, its name and value together. */
  options: { name: string[]; terms: Set<string> }[];
  qualities: Entry[];
  contains: string[];
  freeOf: string[];
  cut: Cut | undefined;
}

const choices = new WeakMap<object, Choice>();

export function choiceOf(index: GiftIndex, variant: number): Choice {
  return choiceIn(index, index.options.at(variant));
}

/** The variants whose options pass a test. `key` tells one such test from another. */
export function variantsWith(index: GiftIndex, key: unknown[], passes: (choice: Choice) => boolean): VariantSet {
  return index.remember(["options", ...key], () => {
    const variants = index.noVariants();
    index.options.forEachWhere(
      (options) => passes(choiceIn(index, options)),
      (variant) => variants.add(variant),
    );
    return variants;
  });
}

function choiceIn(index: GiftIndex, options: Record<string, string>): Choice {
  const choice = choices.get(options) ?? readChoice(options, index.language);
  choices.set(options, choice);
  return choice;
}

/** Whether one of its options has all the words. */
export function hasWords({ options }: Choice, words: Word[]): boolean {
  return options.some(({ terms }) =>
    words.every(({ spellings }) => spellings.some((each) => each.terms.every((term) => terms.has(term)))),
  );
}

function readChoice(options: Record<string, string>, language: string): Choice {
  const texts = Object.entries(options).map(
    (option) =>
      option.map((text) => readText(text, language)) as [ReturnType<typeof readText>, ReturnType<typeof readText>],
  );
  const values = texts.map(([, value]) => value);
  // "Wine" and "Walnut" are colours too, and a name such as "Add a bottle of wine" counts only when the answer is not no.
  const contents = texts.flatMap(([name, value]) =>
    hasCue(name, "colourOption")
      ? []
      : value.mentions.some((each) => isCue(each, "denyNext"))
        ? [value]
        : [name, value],
  );
  const initial = texts.find(([name]) => hasCue(name, "genderOption"))?.[1].tokens;
  const cut = cutIn(values, true) ?? (initial?.length === 1 ? CUT_INITIALS[initial[0]?.key ?? ""] : undefined);
  return {
    options: texts.map(([name, value]) => {
      const [names, terms] = [name, value].map((text) => termsOf(text).map(({ term }) => term)) as [string[], string[]];
      return { name: names, terms: new Set([...names, ...terms]) };
    }),
    qualities: values.flatMap((value) => mentionsOf(value, "quality").map(({ entry }) => entry)),
    contains: contents.flatMap((text) => sightings(text, undefined).map(({ substance }) => substance.id)),
    freeOf: values.flatMap(claims),
    cut: cut === "unisex" ? undefined : cut,
  };
}

const CUT_INITIALS: Record<string, Cut> = { f: "female", w: "female", d: "female", m: "male", h: "male" };
