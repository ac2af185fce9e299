import type { Passage, Sign } from "../captions/gift-text";
import type { Term } from "../index/terms";
import { isOwn, type Phrase } from "../search/find";

const PLACES = { title: 1, category: 0.7, tag: 0.5, description: 0.6 };

const readPhrases = new WeakMap<readonly Phrase[], Map<string, Phrase[]>>();

/** The phrases that each term may be a sign of. An interest has dozens, and a text meets few of them. */
function phrasesByTerm(phrases: readonly Phrase[]): Map<string, Phrase[]> {
  const known = readPhrases.get(phrases);
  if (known) return known;
  const byTerm = new Map<string, Phrase[]>();
  for (const phrase of phrases) {
    // What the taxonomy adds has to stand whole, so its first word is enough to look for.
    for (const { spellings } of isOwn(phrase) ? phrase.words : phrase.words.slice(0, 1))
      for (const { terms } of spellings)
        if (!byTerm.get(terms[0] as string)?.push(phrase)) byTerm.set(terms[0] as string, [phrase]);
  }
  readPhrases.set(phrases, byTerm);
  return byTerm;
}

/** The places that bear out any of the phrases, the most telling first. */
export function signsIn(passages: readonly Passage[], phrases: readonly Phrase[]): Sign[] {
  const byTerm = phrasesByTerm(phrases);
  const signs: Sign[] = [];
  for (const passage of passages) {
    const likely = new Set<Phrase>();
    for (const { term } of passage.terms) byTerm.get(term)?.forEach((phrase) => likely.add(phrase));
    if (likely.size === 0) continue;
    const terms = new Map<string, Term>();
    for (const term of passage.terms) if (!terms.has(term.term)) terms.set(term.term, term);
    for (const phrase of likely) {
      const sign = signOf(phrase, passage, terms);
      if (sign) signs.push(sign);
    }
  }
  return signs.sort((a, b) => b.strength - a.strength);
}

function signOf(phrase: Phrase, passage: Passage, terms: Map<string, Term>): Sign | undefined {
  const sign = { passage, start: Infinity, end: 0, strength: 0 };
  const words = phrase.words.filter(({ weight }) => weight === 1);
  for (const { spellings } of words) {
    const held = spellings.findLast((each) => each.terms.every((term) => terms.has(term)));
    if (!held && !isOwn(phrase)) return undefined;
    for (const term of held?.terms ?? []) {
      const { start, end } = terms.get(term) as Term;
      [sign.start, sign.end] = [Math.min(sign.start, start), Math.max(sign.end, end)];
    }
    sign.strength += ((held?.weight ?? 0) / words.length) * phrase.weight * PLACES[passage.field];
  }
  return sign.strength > 0 ? sign : undefined;
}
