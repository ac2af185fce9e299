import { isLanguage } from "@/lib/contracts/language";
import type { Cue, SubstanceWords } from "@/lib/languages/words";
import { entriesIn, type Entry } from "@/lib/taxonomy/glossary";
import { INTERESTS, interestWords } from "@/lib/taxonomy/interests";
import { RELATIONSHIPS, type Relationship } from "@/lib/taxonomy/relationships";
import { type Substance, SUBSTANCES } from "@/lib/taxonomy/substances";
import { splitList } from "@/lib/taxonomy/text/lists";
import { NameMatcher } from "@/lib/taxonomy/text/name-matcher";
import { knowsNounsOf, productWordsOf, wordsOf } from "@/lib/taxonomy/vocabulary";

/** One thing that a phrase in a product's text may mean. */
export type Sense =
  /** `kind` is absent for a noun that is in no glossary entry. */
  | { is: "noun"; group: string; kind?: string }
  /** An interest's kind of product, which is known by no noun of its own. */
  | { is: "gear" }
  | { is: "substance"; substance: Substance; as: keyof SubstanceWords; isNarrower: boolean }
  | { is: "quality"; entry: Entry }
  | { is: "person"; relationship: Relationship }
  | { is: "occasion"; id: string }
  | { is: "cue"; cue: Cue };

type Phrases = [phrase: string, sense: Sense][];

const CONSUMED = ["food", "drinks", "beauty", "wellbeing"];
const SHORTEST_GEAR = 7;

function meaning(list: string | undefined, sense: Sense): Phrases {
  return splitList(list).map((phrase) => [phrase, sense]);
}

function productPhrases(language: string): Phrases {
  const { goods, substances, cues } = productWordsOf(language);
  const entries = [...entriesIn(language, "same"), ...entriesIn(language, "narrower")];
  return [
    ...entries.map(([name, entry]): Phrases[number] => [
      name,
      entry.type === "kind" ? { is: "noun", group: entry.group, kind: entry.id } : { is: "quality", entry },
    ]),
    ...Object.entries(goods).flatMap(([group, { others }]) => meaning(others, { is: "noun", group })),
    ...SUBSTANCES.flatMap((substance) =>
      (["names", "signs", "hints", "absent", "unless"] as const).flatMap((as) =>
        (substances[substance.id]?.[as] ?? "")
          .split(";")
          .flatMap((list, at) => meaning(list, { is: "substance", substance, as, isNarrower: at > 0 })),
      ),
    ),
    ...Object.entries(cues).flatMap(([cue, list]) => meaning(list, { is: "cue", cue: cue as Cue })),
  ];
}

function giftPhrases(language: string): Phrases {
  if (!isLanguage(language)) return knowsNounsOf(language) ? [] : giftPhrases("en");
  const { relationships, occasions } = wordsOf(language);
  return [
    ...RELATIONSHIPS.flatMap((relationship) =>
      meaning(relationships[relationship.key], { is: "person", relationship }),
    ),
    ...Object.entries(occasions).flatMap(([id, { names }]) => meaning(names, { is: "occasion", id })),
    // A short word, such as "tiger", may as well be the name of a beer.
    ...INTERESTS.filter(({ family }) => !CONSUMED.includes(family))
      .flatMap((interest) => meaning(interestWords(interest, language).kinds, { is: "gear" }))
      .filter(([phrase]) => phrase.length >= SHORTEST_GEAR),
  ];
}

/** Every phrase that says something about a product. */
export const lexicon = new NameMatcher((language: string) => [...productPhrases(language), ...giftPhrases(language)]);
