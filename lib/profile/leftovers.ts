import { covers, type Span, wordsAt } from "@/lib/taxonomy/text/tokens";
import type { MarkedText } from "./marks";
import type { Opinion } from "./stances";

/**
 * The phrases that led to nothing, each with any number beside it: "size 10".
 * @param placed the words and numbers that the profile holds
 */
export function leftovers(text: MarkedText, opinions: Opinion[], placed: (string | number | undefined)[]): string[] {
  const words = placed.flatMap((each) => (typeof each === "string" ? each.toLowerCase().split("|") : []));
  const items = opinions
    .map(({ item }) => item)
    .filter(({ interests, substance }) => interests.every(({ doubtful }) => doubtful) && !substance)
    .filter((item) => !item.interests.some(({ interest }) => words.includes(interest.id)))
    .filter((item) => !words.some((word) => item.words.toLowerCase().includes(word)));
  const strays = text.marks.filter((mark) => mark.is === "number" && !placed.includes(mark.value));
  return items.map((item) => {
    const beside = strays.filter((number) => covers({ start: item.start - 1, end: item.end + 1 }, number));
    const span = beside.reduce<Span>(
      (whole, { start, end }) => ({ start: Math.min(whole.start, start), end: Math.max(whole.end, end) }),
      item,
    );
    return wordsAt(text, span);
  });
}
