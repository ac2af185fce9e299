import { memoise } from "./memo";
import { fold } from "./stem";

const SHORTEST_KNOWN = 3;
/** A shorter remainder is an accident of spelling, like the "sch" of "Schwein". */
const SHORTEST_UNKNOWN = 4;

/**
 * Splits folded German compounds into the words that a vocabulary knows, so that "Whiskyglas" shows its whisky.
 * @param endings words that are known only at the end of a compound, like the "frei" of "alkoholfrei"
 */
export function compoundSplitter(
  vocabulary: ReadonlySet<string>,
  endings: ReadonlySet<string>,
): (term: string) => string[] {
  const asKnown = (part: string): string | undefined =>
    [part, fold(part, "de"), part.replace(/[sn]$/, "")].find((form) => vocabulary.has(form));

  const split: (term: string) => string[] = memoise(20_000, (term) => {
    for (let at = SHORTEST_KNOWN; at <= term.length - SHORTEST_KNOWN; at++) {
      const [first, last] = [term.slice(0, at), term.slice(at)];
      if (!vocabulary.has(last) && !endings.has(last)) continue;
      const known = asKnown(first);
      if (known ?? Math.min(at, last.length) >= SHORTEST_UNKNOWN) {
        return [...split(known ?? fold(first, "de")), ...split(last)];
      }
    }
    if (vocabulary.has(term)) return [term];
    for (let at = term.length - SHORTEST_UNKNOWN; at >= SHORTEST_UNKNOWN; at--) {
      const known = asKnown(term.slice(0, at));
      if (known) return [...split(known), term.slice(at)];
    }
    return [term];
  });
  return split;
}
