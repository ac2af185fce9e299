/** Lower case, with one form of each letter and of the apostrophe. */
export function plain(text: string): string {
  return text.normalize("NFKC").toLowerCase().replaceAll("’", "'");
}

/** Scripts that have no spaces to mark where a word ends. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

function patternOf(phrase: string): string {
  const letters = phrase.replace(/[.+?^${}()|[\]\\]/g, "\\$&").replaceAll("*", "\\p{L}*");
  return UNSPACED.test(phrase) ? letters : `(?<![\\p{L}\\d])${letters}(?![\\p{L}\\d])`;
}

/** Gives the ids of the lists of which a text holds a phrase. */
export function phraseFinder<Id extends string>(lists: Record<Id, string>): (text: string) => Set<Id> {
  const patterns = Object.entries<string>(lists).map(
    ([id, phrases]) => [id as Id, new RegExp(phrases.split(", ").map(patternOf).join("|"), "u")] as const,
  );
  return (text) => {
    const words = plain(text);
    return new Set(patterns.filter(([, pattern]) => pattern.test(words)).map(([id]) => id));
  };
}
