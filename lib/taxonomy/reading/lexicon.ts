import type { Language } from "@/lib/contracts/language";
import type { Interest } from "../interests";
import { compoundSplitter } from "../text/compounds";
import { type PhraseMatch, PhraseTable } from "../text/phrase-table";
import { PAUSE, phraseTerms, terms } from "../text/terms";
import type { Thing } from "../things";
import type { Cue } from "./cues";
import { type KindSense, type NameSense, phrasesOf, type Sense, type SubstanceSense } from "./senses";

/** All that one phrase can mean. */
export interface Entry {
  thing?: Thing;
  /** The phrase as the thing's row spells it. */
  thingName?: string;
  kinds: KindSense[];
  names: NameSense[];
  not: Interest[];
  substances: SubstanceSense[];
  cues: Cue[];
  dedications: string[];
  isColour: boolean;
  /** "Chess set" names a product. "Chess" is a topic, which any product may be about. */
  isNoun: boolean;
}

export interface Lexicon {
  /** As `terms`, with German compounds taken apart. */
  terms(text: string): string[];
  phraseTerms(text: string): string[];
  find(text: readonly string[]): PhraseMatch<Entry>[];
  entry(phrase: readonly string[]): Entry | undefined;
}

const KATAKANA = /[\u30a1-\u30fa\u30fc]/;
const KANJI = /[\u3005\u3400-\u9fff]/;
const lexicons = new Map<Language, Lexicon>();

export function lexiconOf(language: Language): Lexicon {
  const lexicon = lexicons.get(language) ?? buildLexicon(language);
  lexicons.set(language, lexicon);
  return lexicon;
}

function buildLexicon(language: Language): Lexicon {
  const phrases = [...phrasesOf(language)].map(([phrase, sense]) => ({ words: phraseTerms(phrase, language), sense }));
  const apart = language === "de" ? germanSplitter(phrases) : (words: string[]) => words;
  const table = new PhraseTable<Entry>();
  for (const { words, sense } of phrases) {
    const phrase = apart(words);
    const entry = table.get(phrase)[0] ?? emptyEntry();
    addSense(entry, sense, language === "ja" ? 1 : phrase.length);
    table.add(phrase, entry);
  }
  return {
    terms: (text) => apart(terms(text, language)),
    phraseTerms: (text) => apart(terms(text, language)).filter((term) => term !== PAUSE),
    find: (text) => (language === "ja" ? table.findAll(text).filter(isWordIn(text)) : table.findAll(text)),
    entry: (phrase) => table.get(phrase)[0],
  };
}

function emptyEntry(): Entry {
  return { kinds: [], names: [], not: [], substances: [], cues: [], dedications: [], isColour: false, isNoun: false };
}

function addSense(entry: Entry, sense: Sense, wordCount: number): void {
  if (sense.type === "thing") Object.assign(entry, entry.thing ? {} : { thing: sense.thing, thingName: sense.phrase });
  else if (sense.type === "kind") entry.kinds.push(sense);
  else if (sense.type === "name") entry.names.push(sense);
  else if (sense.type === "not") entry.not.push(sense.interest);
  else if (sense.type === "substance") entry.substances.push(sense);
  else if (sense.type === "cue") entry.cues.push(sense.cue);
  else if (sense.type === "dedication") entry.dedications.push(sense.id);
  else entry.isColour = true;
  entry.isNoun =
    entry.thing !== undefined ||
    (entry.kinds.length > 0 &&
      !entry.kinds.some(({ isTopic }) => isTopic) &&
      (wordCount > 1 || entry.names.length === 0));
}

function germanSplitter(phrases: { words: string[]; sense: Sense }[]): (words: string[]) => string[] {
  const grammar: Cue[] = ["for", "with", "and", "by", "denyNext", "denyLast"];
  const wordsOf = (keep: (sense: Sense) => boolean): Set<string> =>
    new Set(phrases.flatMap(({ words, sense }) => (keep(sense) && words.length === 1 ? words : [])));
  const split = compoundSplitter(
    wordsOf((sense) => sense.type !== "cue" || !grammar.includes(sense.cue)),
    wordsOf((sense) => sense.type === "cue" && sense.cue === "denyLast"),
  );
  return (words) => words.flatMap(split);
}

/** A short Japanese word inside a longer one is an accident: ジン (gin) in エンジン, 本 (book) in 日本 and in 6本. */
function isWordIn(text: readonly string[]): (match: PhraseMatch<Entry>) => boolean {
  return ({ start, end, values }) => {
    const script = [KATAKANA, KANJI].find((each) => text.slice(start, end).every((term) => each.test(term)));
    if (!script || values[0]?.cues.some((cue) => cue.startsWith("deny"))) return true;
    const joinedSides = [text[start - 1], text[end]].filter((term) => term && script.test(term)).length;
    const length = end - start;
    if (script === KANJI) return length > 1 || (joinedSides === 0 && !/^\d/.test(text[start - 1] ?? ""));
    return length > 2 || joinedSides === 0;
  };
}
