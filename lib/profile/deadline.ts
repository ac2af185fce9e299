import * as chrono from "chrono-node";
import { addDays } from "@/lib/shop/calendar";
import { readerOf } from "./lexicon";
import { isAny, type Mark, type MarkedText, placeOf } from "./marks";
import { anyOf, blanked, perLanguage } from "./phrase-patterns";

export interface Deadline {
  neededBy?: string;
  /** Dates that may mean something else, or that we cannot place in the calendar. */
  doubtful: string[];
  /** The description without them. */
  rest: string;
}

interface Mention {
  from: number;
  to: number;
  day?: string;
  isOccasion?: boolean;
  /** Whether it is a date even with no word such as "by" before it. */
  isPlain?: boolean;
}

/** "In 10 years" is no delivery date. */
const FURTHEST_DAYS = 366;
/** The last day on which a gift is in time. The other occasions move with the year, the country or the person. */
const LAST_DAYS: Record<string, string> = {
  christmas: "12-24",
  new_year: "12-31",
  valentines_day: "02-14",
  womens_day: "03-08",
  halloween: "10-31",
};
const DAY_AND_MONTH = /(?<![\d.])(\d\d?)\.(0[1-9]|1[0-2])(?!\.?\d)/g;

const patternsOf = perLanguage((language) => {
  const { logistics, verbLast } = readerOf(language);
  const cue = (list: string): RegExp =>
    new RegExp(verbLast ? `^${anyOf(list, language)}` : `${anyOf(list, language)}[\\s:]+(?:the\\s+)?$`, "iu");
  const numbered = (list: string): string => anyOf(list, language).replaceAll("#", "(\\d\\d?)");
  return {
    before: cue(logistics.before),
    deadline: cue(`${logistics.before}, ${logistics.deadline}`),
    arrival: new RegExp(anyOf(logistics.arrival, language), "giu"),
    daysAhead: new RegExp(numbered(logistics.daysAhead), "giu"),
    // It ends its phrase, unlike "the 3rd" of "in the 3rd grade".
    dayOfMonth: new RegExp(numbered(logistics.dayOfMonth) + (verbLast ? "" : "(?=\\s*(?:[,.;!](?!\\d)|$))"), "giu"),
  };
});

/** The next day that ends like this, such as "12-24" or "20". */
function nextDay(today: string, ending: string): string | undefined {
  const days = Array.from({ length: FURTHEST_DAYS }, (_, ahead) => addDays(today, ahead));
  return days.find((day) => day.endsWith(`-${ending.replace(/\b\d\b/g, "0$&")}`));
}

/** A language that the library lacks gets its English parser, which still reads a date such as 2027-01-31. */
function libraryDates({ source, language }: MarkedText, today: string): Mention[] {
  const { casual } = (Reflect.get(chrono, language) as typeof chrono.en | undefined) ?? chrono.en;
  return casual
    .parse(source, new Date(`${today}T12:00:00`), { forwardDate: true })
    .filter(({ start }) => start.isCertain("day") || start.isCertain("weekday"))
    .map(({ index, text, start }) => ({
      from: index,
      to: index + text.length,
      day: start.date().toLocaleDateString("sv-SE"),
      isPlain:
        start.isCertain("day") && /\d/.test(text) && /\p{L}/u.test(text) && !start.tags().has("result/relativeDate"),
    }));
}

/** What the library does not read: "20.12.", "sous 3 jours", "the 20th" and "Christmas". */
function otherDates(text: MarkedText, today: string): Mention[] {
  const { daysAhead, dayOfMonth } = patternsOf(text.language);
  const written = (pattern: RegExp, dayOf: (numbers: string[]) => string | undefined): Mention[] =>
    [...text.source.matchAll(pattern)].map(({ index, 0: words }) => ({
      from: index,
      to: index + words.length,
      day: dayOf(words.match(/\d+/g) ?? []),
    }));
  const lastDays = { ...LAST_DAYS, ...readerOf(text.language).logistics.lastDays };
  return [
    ...written(DAY_AND_MONTH, ([day, month]) => nextDay(today, `${month}-${day}`)),
    ...written(daysAhead, ([count]) => addDays(today, Number(count))),
    ...written(dayOfMonth, ([day]) => nextDay(today, `${day}`)),
    ...text.marks.flatMap((mark) => {
      if (mark.is !== "occasion") return [];
      const ending = lastDays[mark.occasion.id];
      return { ...placeOf(text, mark), day: ending && nextDay(today, ending), isOccasion: true };
    }),
  ];
}

/** Whether a stretch holds or touches a mark of these kinds. */
function touches(text: MarkedText, from: number, to: number, ...kinds: Mark["is"][]): boolean {
  return text.marks.some(
    (mark) => isAny(mark, ...kinds) && placeOf(text, mark).from <= to + 1 && placeOf(text, mark).to >= from,
  );
}

/** The mention with the words beside it that make it the last day, if there are any. */
function withCue({ source, language }: MarkedText, { from, to, isOccasion }: Mention): [number, number] | undefined {
  const cue = patternsOf(language)[isOccasion ? "before" : "deadline"];
  const words = source.slice(from, to);
  if (readerOf(language).verbLast) {
    const after = cue.exec(source.slice(to))?.[0];
    return (after ?? cue.test(words.slice(-2))) ? [from, to + (after?.length ?? 0)] : undefined;
  }
  // The library takes the "in" of "in 3 days" for part of the date.
  const firstWord = /^\p{L}+\s+/u.exec(words)?.[0] ?? "";
  const before = cue.exec(source.slice(0, from)) ?? cue.exec(source.slice(0, from) + firstWord);
  return before ? [Math.min(before.index, from), to] : undefined;
}

/** @param today the shop's, as 2026-12-24 */
export function readDeadline(text: MarkedText, today: string): Deadline {
  const found: Deadline = { doubtful: [], rest: text.source };
  const mentions = [...libraryDates(text, today), ...otherDates(text, today)];
  for (const mention of mentions) {
    const { from, to, day, isPlain } = mention;
    if (mentions.find((other) => other.from < to && other.to > from) !== mention) continue;
    if (touches(text, from, to, "currency", "yearsOld", "monthsOld", "years")) continue;
    const cued = withCue(text, mention);
    // "8 March" is an occasion.
    if (!cued && (!isPlain || touches(text, from + 1, to - 2, "occasion"))) continue;
    const [start, end] = cued ?? [from, to];
    if (cued && day && day >= today && day <= addDays(today, FURTHEST_DAYS)) found.neededBy = day;
    else found.doubtful.push(text.source.slice(start, end));
    found.rest = blanked(found.rest, start, end);
    if (cued) found.rest = found.rest.replace(patternsOf(text.language).arrival, (words) => " ".repeat(words.length));
  }
  // "By Christmas" still says what the gift is for.
  for (const { from, to } of mentions.filter(({ isOccasion }) => isOccasion))
    found.rest = found.rest.slice(0, from) + text.source.slice(from, to) + found.rest.slice(to);
  return found;
}
