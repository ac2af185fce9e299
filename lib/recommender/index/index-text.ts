import type { StoredGift } from "@/lib/catalog/gift";
import { type Language, LANGUAGES } from "@/lib/contracts/language";
import type { Classification } from "@/lib/taxonomy/classify";
import { hasCue, type Scan, scanText } from "@/lib/taxonomy/reading/mentions";
import type { Title } from "@/lib/taxonomy/reading/read-title";
import { memoise } from "@/lib/taxonomy/text/memo";
import { PAUSE } from "@/lib/taxonomy/text/terms";
import { isJapanese } from "@/lib/taxonomy/text/words";
import type { Choice } from "./facts";
import { FIELD, type PostingsBuilder } from "./postings";

/** Traits and things are indexed beside words, under marks that no word can begin with. */
export const traitTerm = (trait: string): string => `#${trait}`;
export const thingTerm = (thing: string): string => `=${thing}`;

/** The terms under which words are indexed. One Japanese character says too little, so those go in pairs. */
export function searchTerms(words: readonly string[]): string[] {
  const isCharacter = (word = ""): boolean => word.length === 1 && isJapanese(word);
  return words.flatMap((word, at) => {
    if (!isCharacter(word)) return word === PAUSE ? [] : word;
    if (isCharacter(words[at + 1])) return word + words[at + 1];
    return isCharacter(words[at - 1]) ? [] : word;
  });
}

function affirmed({ terms, denied }: Scan): string[] {
  const words = denied.size === 0 ? terms : terms.map((term, at) => (denied.has(at) ? PAUSE : term));
  return words.some((word) => word.length === 1 && word > "\u3000") ? searchTerms(words) : words;
}

const labelTerms = memoise(20_000, (key) => affirmed(scanText(key.slice(2), key.slice(0, 2) as Language)));

/** Adds every word of a gift, and its traits, to the postings. */
export function indexText(
  postings: PostingsBuilder,
  gift: StoredGift,
  { title, classification, choices }: { title: Title; classification: Classification; choices: Choice[] },
): void {
  const { language } = title;
  // "Comes in pink and blue" must not rule out the blue one.
  const isChoice = (term: string): boolean => choices.length > 1 && choices.some(({ terms }) => terms.has(term));
  const add = (terms: string[], field: number): void => {
    for (const term of terms)
      if (term !== PAUSE && (field <= FIELD.translation || !isChoice(term))) postings.add(term, field);
  };

  add(affirmed(title), FIELD.title);
  for (const other of LANGUAGES) {
    const translated = gift.translations[other]?.title;
    if (translated) add(affirmed(scanText(translated, other)), FIELD.translation);
  }
  for (const label of [gift.category ?? "", ...gift.tags]) add(labelTerms(language + label), FIELD.label);
  add(labelTerms(language + (gift.vendor ?? "")), FIELD.description);
  const isOpaque = !title.head || hasCue(title, "bundle");
  add(affirmed(scanText(gift.description, language)), isOpaque ? FIELD.contents : FIELD.description);

  add(classification.traits.map(traitTerm), FIELD.title);
  if (classification.thing) postings.add(thingTerm(classification.thing), FIELD.title);
  postings.endGift();
}
