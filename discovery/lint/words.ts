import { stemmer } from "@orama/stemmers/english";
import { normalise } from "@/lib/taxonomy/text/words";

const segmenter = new Intl.Segmenter("en", { granularity: "word" });

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

const GRAMMAR = wordSet(`
  a about after again all also am an and any are as at be because been before but by can can't could did do does doesn't
  don't each for from had has have he he's her here hers him his how i i'd i'll i'm i've if in into is isn't it it's its
  just let me more most much must my no not of off on one only or other our out over please really s she she's should so
  some such than that that's the their them then there these they they're this those to too two under up us very was we
  we're were what what's when where which while who who's whose why will with would you your`);

/** Words that fit any tool, and so tell a model nothing. */
const EMPTY = wordSet(`
  api app application anything assistant call data endpoint everything function functionality general handle handles
  help helper helps info information item items mcp misc miscellaneous need needed needs operation operations perform
  performs process processes provide provides related request requests result results server service something stuff
  task tasks thing things tool tools use used useful user users uses utility various want wants work works`);

/** In any script: Japanese and Chinese have no spaces. */
export function wordsOf(text: string): string[] {
  const segments = [...segmenter.segment(normalise(text).replaceAll("_", " "))];
  return segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

/** `getUserByID`, `get-user` and `shop.get_user` alike. */
export function nameWords(name: string): string[] {
  return wordsOf(name.replace(/(?<=[a-z\d])(?=[A-Z])|[.-]/g, " "));
}

export function isGrammar(word: string): boolean {
  return GRAMMAR.has(word) || /\d/.test(word);
}

export function rootOf(word: string): string {
  return stemmer(word.replace(/'s$/, ""));
}

/** The roots of the words that carry meaning. */
export function meaningOf(text: string): Set<string> {
  const telling = wordsOf(text).filter((word) => !isGrammar(word) && !EMPTY.has(word));
  return new Set(telling.map(rootOf));
}

/** A text without what it rules out: "Finds flights. Not for booking." says nothing of booking. */
export function affirmed(text: string): string {
  return normalise(text).replace(/\b(?:not|never|no|cannot|without|nothing|\w+n't)\b[^.!?;\n]*/g, "");
}
