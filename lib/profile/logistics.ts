import * as chrono from "chrono-node";
import { MAX_QUANTITY } from "@/lib/contracts/fields";
import type { Language } from "@/lib/contracts/language";
import { formatCountry } from "@/lib/i18n/format";
import { COUNTRIES } from "@/lib/shop/countries";
import { splitList } from "@/lib/taxonomy/text/lists";
import { phrasesOf, readerOf } from "./lexicon";
import { isAny, type Mark, type MarkedText } from "./marks";

/** When, where and how many, and the description without them, so that none of their numbers passes for a price. */
export interface Logistics {
  neededBy?: string;
  country?: string;
  quantity?: number;
  /** Whether the budget is for all of the gifts together. */
  isTotal: boolean;
  /** Dates and numbers of people that may mean something else. */
  doubtful: string[];
  rest: string;
}

type Patterns = Record<"deadline" | "arrival" | "place" | "people" | "each" | "total", RegExp> & {
  countries: [code: string, name: RegExp][];
};

const DAY_MS = 86_400_000;
/** "In 10 years" is no delivery date. */
const FURTHEST_DAYS = 366;
const patterns = new Map<Language, Patterns>();

function patternsOf(language: Language): Patterns {
  const { logistics, verbLast } = readerOf(language);
  const [opens, ends] = verbLast ? ["", ""] : ["(?<![\\p{L}\\d])", "(?![\\p{L}\\d])"];
  const escaped = (phrase: string): string =>
    phrase
      .trim()
      .replace(/[.*+?^${}()|[\]\\]/g, "\\$&")
      .replace(/\s+/g, "\\s+")
      .replace(/['’]/g, "['’]");
  const anyOf = (list: string): string =>
    `(?:${phrasesOf(list)
      .sort((a, b) => b.length - a.length)
      .map(escaped)
      .join("|")})`;
  const pattern = (source: string, flags = ""): RegExp => new RegExp(source, `iu${flags}`);
  const declined = (name: string): string => logistics.declined?.(escaped(name)) ?? escaped(name);
  const names = (code: string): string =>
    [formatCountry(code, language), ...splitList(logistics.countries[code])].map(declined).join("|");
  const made: Patterns = patterns.get(language) ?? {
    deadline: pattern(
      verbLast ? `^${anyOf(logistics.deadline)}` : `${opens}${anyOf(logistics.deadline)}\\s+(?:the\\s+)?$`,
    ),
    arrival: pattern(opens + anyOf(logistics.arrival) + ends, "g"),
    place: pattern(opens + anyOf(logistics.place) + ends, "g"),
    people: pattern(`(?<![\\d.,\\p{Sc}-])(\\d+)\\s*(?=(${anyOf(logistics.people)})${ends})`),
    each: pattern(opens + anyOf(logistics.each) + ends),
    total: pattern(opens + anyOf(logistics.total) + ends),
    countries: COUNTRIES.map((code) => [
      code,
      pattern(verbLast ? `(?:${names(code)})$` : `^\\s*(?:${names(code)})${ends}`),
    ]),
  };
  patterns.set(language, made);
  return made;
}

/** Spaces keep every other word in its place. */
function blanked(text: string, from: number, to: number): string {
  return text.slice(0, from) + " ".repeat(to - from) + text.slice(to);
}

/** Whether a stretch holds or touches a mark of these kinds. */
function touches({ marks, tokens }: MarkedText, from: number, to: number, ...kinds: Mark["is"][]): boolean {
  return marks.some((mark) => {
    const [start, end] = [tokens[mark.start]?.from ?? 0, tokens[mark.end - 1]?.to ?? 0];
    return isAny(mark, ...kinds) && start <= to + 1 && end >= from;
  });
}

/** A language that the library lacks gets its English parser, which still reads a date such as 2027-01-31. */
function datesIn(language: string): chrono.Chrono {
  return ((Reflect.get(chrono, language) as typeof chrono.en | undefined) ?? chrono.en).casual;
}

function readDeadline(text: MarkedText, today: string, found: Logistics): void {
  const { source, language } = text;
  const { deadline, arrival } = patternsOf(language);
  const { verbLast } = readerOf(language);
  const noon = new Date(`${today}T12:00:00`);
  for (const { index, text: words, start } of datesIn(language).parse(source, noon, { forwardDate: true })) {
    const end = index + words.length;
    if (!start.isCertain("day") && !start.isCertain("weekday")) continue;
    if (touches(text, index, end, "currency", "yearsOld", "monthsOld", "years")) continue;
    // The library takes the "in" of "in 3 days" for part of the date.
    const firstWord = /^\p{L}+\s+/u.exec(words)?.[0] ?? "";
    const cue = verbLast
      ? (deadline.exec(source.slice(end)) ?? deadline.exec(words.slice(-2)))
      : (deadline.exec(source.slice(0, index)) ?? deadline.exec(source.slice(0, index) + firstWord));
    const day = new Date(Date.UTC(start.get("year") ?? 0, (start.get("month") ?? 1) - 1, start.get("day") ?? 1));
    const daysLeft = (day.getTime() - Date.parse(today)) / DAY_MS;
    if (cue && daysLeft >= 0 && daysLeft <= FURTHEST_DAYS) {
      found.neededBy = day.toISOString().slice(0, 10);
      const [from, to] = verbLast
        ? [index, end + (source.startsWith(cue[0], end) ? cue[0].length : 0)]
        : [Math.min(cue.index, index), end];
      found.rest = blanked(found.rest, from, to).replace(arrival, (phrase) => " ".repeat(phrase.length));
    } else if (/\d/.test(words) && !start.tags().has("result/relativeDate") && (cue || /\p{L}/u.test(words))) {
      // "8 March" is an occasion.
      if (touches(text, index + 1, end - 2, "occasion")) continue;
      found.doubtful.push(words);
      found.rest = blanked(found.rest, index, end);
    }
  }
}

function readCountry({ source, language }: MarkedText, found: Logistics): void {
  const { place, countries } = patternsOf(language);
  const { verbLast } = readerOf(language);
  for (const { index, 0: cue } of source.matchAll(place)) {
    const end = index + cue.length;
    const beside = verbLast ? source.slice(0, index) : source.slice(end);
    const [named] = countries
      .flatMap(([code, name]) => (name.test(beside) ? { code, length: name.exec(beside)?.[0].length ?? 0 } : []))
      .sort((a, b) => b.length - a.length);
    if (!named) continue;
    found.country = named.code;
    found.rest = verbLast
      ? blanked(found.rest, index - named.length, end)
      : blanked(found.rest, index, end + named.length);
  }
}

/** "A cake for 10 people" is one cake, so a number of people counts only by itself, or with a word such as "each". */
function readQuantity({ source, language }: MarkedText, found: Logistics): void {
  const { people, each, total } = patternsOf(language);
  const [counted, sum] = [people.exec(source), total.exec(source)];
  const [digits = "", count = "", noun = ""] = counted ?? [];
  if (!counted || Number(count) < 2 || Number(count) > MAX_QUANTITY) return;
  const isAlone = source.split(/[,.;、。]/).some((clause) => clause.trim() === digits + noun);
  found.rest = blanked(found.rest, counted.index, counted.index + count.length);
  if (!sum && !isAlone && !each.test(source)) return void found.doubtful.push(digits + noun);
  found.quantity = Number(count);
  found.isTotal = sum !== null;
  if (sum) found.rest = blanked(found.rest, sum.index, sum.index + sum[0].length);
}

/** @param today the shop's, as 2026-12-24 */
export function readLogistics(text: MarkedText, today: string): Logistics {
  const found: Logistics = { isTotal: false, doubtful: [], rest: text.source };
  readDeadline(text, today, found);
  readCountry(text, found);
  readQuantity(text, found);
  return found;
}
