/** One letter more, less or other, or two that changed places. */
export function isOneSlipApart(one: string, other: string): boolean {
  if (Math.abs(one.length - other.length) > 1) return false;
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const [rest, otherRest] = [one.slice(at), other.slice(at)];
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return [rest.slice(1), swapped].includes(otherRest) || [rest, rest.slice(1)].includes(otherRest.slice(1));
}

const SHORTEST_MEANT = 6;

/** The listed word that a word is a slip for. People seldom miss the first letter, and a short word has too many neighbours. */
export function meantBy(word: string, listed: readonly string[]): string | undefined {
  if (listed.includes(word)) return undefined;
  return listed.find((each) => each.length >= SHORTEST_MEANT && each[0] === word[0] && isOneSlipApart(word, each));
}
