import { covers, type Span, wordsAt } from "@/lib/taxonomy/text/tokens";
import { isAny, type Mark, type MarkedText } from "./marks";
import type { Opinion } from "./stances";

/**
 * The phrases and numbers that led to nothing, each number with the words beside it: "size 10".
 * @param placed the words and amounts that the profile holds
 * @param ages the places of the numbers that are someone's age
 */
export function leftovers(
  text: MarkedText,
  opinions: Opinion[],
  placed: (string | number | undefined)[],
  ages: number[],
): string[] {
  const { marks } = text;
  const words = placed.flatMap((each) => (typeof each === "string" ? each.toLowerCase().split("|") : []));
  const items: Span[] = opinions
    .map(({ item }) => item)
    .filter(({ interests, substance }) => interests.every(({ doubtful }) => doubtful) && !substance)
    .filter((item) => !item.interests.some(({ interest }) => words.includes(interest.id)))
    .filter((item) => !words.some((word) => item.words.toLowerCase().includes(word)));

  const isPlaced = (mark: Mark | undefined): boolean => mark?.is === "number" && placed.includes(mark.value);
  const strays = marks.flatMap((mark, at): Span[] => {
    if (mark.is !== "number" || mark.spelled || ages.includes(at) || isPlaced(mark)) return [];
    // The 3 of "3-5 thousand", and the 10 of "10th anniversary".
    if (isPlaced(marks[at + 2]) || marks.slice(at + 1, at + 3).some(({ is }) => is === "occasion")) return [];
    const near = (other: Mark | undefined): Span =>
      !other || isAny(other, "comma", "stop", "and", "or", "but", "for") ? mark : other;
    const span = { start: near(marks[at - 1]).start, end: near(marks[at + 1]).end };
    const named = items.filter((item) => covers({ start: item.start - 1, end: item.end + 1 }, mark));
    return named.length > 0 ? [mark] : [span];
  });

  const joined: Span[] = [];
  for (const { start, end } of [...items, ...strays].sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined.map((span) => wordsAt(text, span));
}
