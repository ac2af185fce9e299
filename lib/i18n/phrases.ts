import * as languages from "@/lib/languages";
import type { PhraseId, Topic } from "@/lib/languages/translation";
import { phraseFinder } from "./phrase-finder";

/** A topic's phrases in every language at once, since people do not always write in the language that they read. */
export function phrasesOf<T extends Topic>(topic: T): Record<PhraseId<T>, string> {
  const lists: Partial<Record<string, string>>[] = Object.values(languages).map(({ phrases }) => phrases[topic]);
  const joined = Object.keys(languages.en.phrases[topic]).map((id) => [
    id,
    lists.flatMap((list) => list[id] || []).join(", "),
  ]);
  return Object.fromEntries(joined) as Record<PhraseId<T>, string>;
}

/** Tells whether a text holds a phrase of one list, in any language. */
export function phraseTest<T extends Topic>(topic: T, id: PhraseId<T>): (text: string) => boolean {
  const find = phraseFinder({ phrases: phrasesOf(topic)[id] });
  return (text) => find(text).size > 0;
}
