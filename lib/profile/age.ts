import { ADULT_AGE } from "@/lib/facts/settle";
import { readerOf } from "./lexicon";
import { isAny, isContent, type Mark, type MarkedText, nearest } from "./marks";

export interface AgeReading {
  years?: number;
  /** The places of the numbers that are someone's age, and therefore no budget. */
  places: number[];
}

const OLDEST = 120;
const MIDDLE_OF_DECADE = 5;

function isBirthday(mark: Mark | undefined): boolean {
  return mark?.is === "occasion" && mark.occasion.id === "birthday";
}

/** "For 10 years", "married 10 years", "10 years together", "10 ans de mariage". A bare 年 is never an age. */
function isDuration({ marks, language }: MarkedText, at: number): boolean {
  const before = marks[nearest(marks, at, -1, "atLeast", "budget", "already")];
  const after = marks[nearest(marks, at + 1, 1, "link")];
  if (isAny(before, "duration") || isAny(after, "duration")) return true;
  const { bareYears } = readerOf(language);
  if (bareYears === "never") return isAny(marks[at + 1], "years");
  if (isAny(after, "occasion") && !isBirthday(after)) return true;
  return bareYears === "ageWhenAlone" && (isAny(before, "for", "link", "aside") || isContent(after));
}

/** "30th birthday", "30. Geburtstag" and "30 cumpleaños", but not "under 50. Birthday gift". */
function countsBirthdays({ marks, language }: MarkedText, at: number): boolean {
  const next =
    isAny(marks[at + 1], "ordinal") || (readerOf(language).dottedOrdinals && isAny(marks[at + 1], "stop"))
      ? at + 2
      : at + 1;
  return isBirthday(marks[next]) && !isAny(marks[at - 1], "atMost", "budget");
}

/** An age that its own words make certain: "6-year-old", "18 months", "turning 30", "in her 60s". */
function statedAge(text: MarkedText, at: number, value: number): number | undefined {
  const { marks } = text;
  const before = marks[nearest(marks, at, -1, "filler", "budget")];
  // Both ends of "8-10 years" have the one unit.
  const end = isAny(marks[at + 1], "to", "or") && isAny(marks[at + 2], "number") ? at + 2 : at;
  const unit = marks[nearest(marks, end, 1, "to", "ordinal")];
  if (isAny(unit, "years", "months") && isDuration(text, end)) return undefined;
  if (isAny(unit, "yearsOld", "years")) return value;
  if (isAny(unit, "monthsOld", "months")) return Math.floor((value / 12) * 100) / 100;
  if (isAny(before, "decade") || isAny(unit, "decade")) return value % 10 === 0 ? value + MIDDLE_OF_DECADE : value;
  return isAny(before, "aged") || countsBirthdays(text, at) ? value : undefined;
}

/** "She", or the "is" of "my son, who is", but not that of "the budget is". */
function leadsToPerson(marks: readonly Mark[], at: number): boolean {
  const person = isAny(marks[at], "subject") ? nearest(marks, at, -1, "subject", "comma", "link") : at;
  return isAny(marks[person], "relationship", "she", "he");
}

/** A bare number beside the person: "my brother, 25,", "she is about 7", "tiene 8", "34F". */
function isBareAge({ marks, tokens }: MarkedText, at: number): boolean {
  const next = marks[at + 1];
  if (/^[fm]$/.test(tokens[next?.start ?? -1]?.key ?? "")) return true;
  const isRangeOfPrices =
    isAny(next, "to", "aside") && isAny(marks[at + 2], "number") && isAny(marks[at + 3], "currency");
  if (isRangeOfPrices || isContent(next) || isAny(next, "ordinal", "years", "months", "atMost", "relationship"))
    return false;
  if (at === 0) return isAny(marks[nearest(marks, at, 1, "comma")], "relationship", "likes", "she", "he");
  if (isAny(marks[at - 1], "has")) return !next || isAny(next, "comma", "stop", "and");
  if (isAny(marks[at - 1], "budget", "aside"))
    return !isAny(marks[at - 2], "relationship") && leadsToPerson(marks, at - 2);
  return leadsToPerson(marks, nearest(marks, at, -1, "filler", "comma", "to", "already"));
}

/** The age of something else: "who has a 5-year-old labrador", "a whisky of 12 years". */
function isAnothers({ marks }: MarkedText, at: number): boolean {
  const before = marks[nearest(marks, at, -1, "filler", "link")];
  const after = marks[nearest(marks, at, 1, "to", "years", "yearsOld", "months", "monthsOld")];
  return isAny(before, "has") || isContent(before) || isContent(after);
}

/**
 * The recipient's age. Of several, the youngest counts, since what is safe for a child is safe for all.
 * @param isGrownUp whether the gift is said to be for a parent, a spouse or someone at work
 */
export function readAge(text: MarkedText, isGrownUp = false): AgeReading {
  const { marks } = text;
  const numbers = marks.flatMap((mark, at) => {
    const priced = isAny(marks[at - 1], "currency") || isAny(marks[at + 1], "currency");
    return mark.is === "number" && mark.value <= OLDEST && !(priced && !isAny(marks[at + 2], "number"))
      ? { at, years: mark.value }
      : [];
  });
  const shoppers = numbers.filter(({ at }) => isAny(marks[nearest(marks, at, -1, "filler")], "self"));
  const others = numbers.filter((number) => !shoppers.includes(number));
  const stated = others.flatMap(({ at, years: value }) => {
    const years = statedAge(text, at, value);
    return years === undefined ? [] : { at, years };
  });
  const found = stated.length > 0 ? stated : others.filter(({ at }) => isBareAge(text, at)).slice(0, 1);
  // The months of "2 years 3 months" are no age of their own.
  const ages = found
    .filter(({ at }) => !isAny(marks[nearest(marks, at, -1, "and")], "years", "yearsOld"))
    .filter(({ at, years }) => !(isGrownUp && years < ADULT_AGE && isAnothers(text, at)));
  const known = ages.length > 0 ? ages : marks.filter((mark) => mark.is === "pupil");
  return {
    years: known.length > 0 ? Math.min(...known.map(({ years }) => years)) : undefined,
    places: [...shoppers, ...found].map(({ at }) => at),
  };
}
