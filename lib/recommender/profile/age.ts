import { isAny, isContent, type Mark, type MarkedText, nearest } from "./marks";

export interface AgeReading {
  years: number;
  /** The places of the marks that state it, which are therefore no budget. */
  places: number[];
}

const OLDEST = 120;
const MIDDLE_OF_DECADE = 5;

/** "For 10 years", "married 10 years", "10 years together". In Japanese a bare 年 is never an age. */
function isDuration({ marks, language }: MarkedText, at: number): boolean {
  const before = marks[nearest(marks, at, -1, "atLeast", "budget", "already")];
  const after = marks[nearest(marks, at + 1, 1, "link")];
  if (language === "ja") return marks[at + 1]?.is === "years" || before?.is === "duration";
  const anniversary = after?.is === "occasion" && after.occasion.id !== "birthday";
  const unit = marks[at + 1];
  const saysOld = unit !== undefined && unit.end - unit.start > 1;
  const englishSpan = language === "en" && !saysOld && (isAny(before, "for", "link", "aside") || isContent(after));
  return anniversary || englishSpan || isAny(before, "duration") || isAny(after, "duration");
}

/** An age that its own words make certain: "6-year-old", "18 months", "turning 30", "30th birthday", "in her 60s". */
function statedAge(text: MarkedText, at: number, value: number): number | undefined {
  const { marks } = text;
  const before = marks[nearest(marks, at, -1, "filler", "budget")];
  const unit = marks[nearest(marks, at, 1, "to", "ordinal")];
  if (isAny(unit, "currency") || isAny(marks[at - 1], "currency")) return undefined;
  if (isAny(unit, "yearsOld"))
    return isAny(marks[at + 2], "occasion") && !isBirthday(marks[at + 2]) ? undefined : value;
  if (isAny(unit, "years", "months") && isDuration(text, at)) return undefined;
  if (isAny(unit, "years")) return value;
  if (isAny(unit, "months")) return Math.floor((value / 12) * 100) / 100;
  if (isAny(before, "decade") || isAny(unit, "decade")) return value % 10 === 0 ? value + MIDDLE_OF_DECADE : value;
  if (isAny(before, "aged")) return value;
  return isBirthday(marks[nearest(marks, at, 1, "ordinal", "stop", "filler")]) && ordinalOf(text, at)
    ? value
    : undefined;
}

function isBirthday(mark: Mark | undefined): boolean {
  return mark?.is === "occasion" && mark.occasion.id === "birthday";
}

/** "30th", "30. Geburtstag" and "30 cumpleaños" count birthdays; the 50 of "under 50. Birthday" does not. */
function ordinalOf({ marks, language }: MarkedText, at: number): boolean {
  return !isAny(marks[at - 1], "atMost", "budget") && (language === "de" || !isAny(marks[at + 1], "stop"));
}

/** A bare number beside the person: "my brother, 25,", "she is 7", "ей 30", "25M". */
function isBareAge({ marks }: MarkedText, at: number): boolean {
  const next = marks[at + 1];
  if (
    isContent(next) ||
    isAny(next, "currency", "ordinal", "years", "months", "atMost") ||
    isAny(marks[at - 1], "currency")
  )
    return false;
  const before = marks[nearest(marks, at, -1, "filler", "comma", "to", "has", "already")];
  if (isAny(before, "relationship", "she", "he")) return true;
  const about = isAny(before, "budget", "aside") ? nearest(marks, at - 1, -1, "filler") : undefined;
  if (about !== undefined) return isAny(marks[about], "she", "he") || describesPerson(marks, about);
  return (
    describesPerson(marks, nearest(marks, at, -1, "filler")) ||
    (at === 0 && isAny(marks[nearest(marks, at, 1, "comma")], "relationship", "likes", "she", "he"))
  );
}

/** The "is" of "she is" or "my son, who is", but not of "the budget is" or "I'm". */
function describesPerson(marks: readonly Mark[], at: number): boolean {
  return (
    isAny(marks[at], "subject") &&
    isAny(marks[nearest(marks, at, -1, "subject", "comma", "link")], "relationship", "she", "he")
  );
}

/** The recipient's age. Of several, the youngest counts, since what is safe for a child is safe for all. */
export function readAge(text: MarkedText): AgeReading | undefined {
  const numbers = text.marks.flatMap((mark, at) =>
    mark.is === "number" && mark.value <= OLDEST ? { at, value: mark.value } : [],
  );
  const stated = numbers.flatMap(({ at, value }) => {
    const years = statedAge(text, at, value);
    return years === undefined ? [] : { at, years };
  });
  const bare = numbers.filter(({ at }) => isBareAge(text, at)).map(({ at, value }) => ({ at, years: value }));
  const found = stated.length > 0 ? stated : bare.slice(0, 1);
  if (found.length === 0) return undefined;
  const wholeYears = found.filter(
    ({ at }) => !isAny(text.marks[at + 1], "months") || !isAny(text.marks[at - 1], "years", "yearsOld"),
  );
  return { years: Math.min(...wholeYears.map(({ years }) => years)), places: found.map(({ at }) => at) };
}
