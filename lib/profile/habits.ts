import { grammar, readerOf } from "./lexicon";
import { isAny, isContent, type Mark, type MarkedText, nearest } from "./marks";

/** Whether a denied verb says what it is about: after it or, where the language allows, at the start of its phrase. */
function hasObject({ marks, tokens, language }: MarkedText, { start, end }: Mark, at: number): boolean {
  const lastWord = grammar.exactly(tokens.slice(end - 1, end), language)?.is;
  if (end - start === 1 || (lastWord !== "uses" && lastWord !== "not")) return false;
  const leads = isAny(marks[at - 1], "interest") && (at === 1 || isAny(marks[at - 2], "comma", "stop", "but"));
  return (
    (readerOf(language).objectFirst === true && leads) || isContent(marks[nearest(marks, at, 1, "filler", "link")])
  );
}

/** "Doesn't drink" rules out alcohol, but "doesn't drink coffee" only coffee, and "not vegan" nothing. */
export function settleHabits(text: MarkedText): MarkedText {
  const marks = text.marks.map((mark, at): Mark => {
    if (mark.is !== "habit") return mark;
    const { start, end } = mark;
    if (hasObject(text, mark, at)) return { is: "dislikes", start, end };
    return isAny(text.marks[nearest(text.marks, at, -1, "filler")], "not") ? { is: "unsure", start, end } : mark;
  });
  return { ...text, marks };
}
