import { MAX_QUANTITY } from "@/lib/contracts/fields";
import { formatCountry } from "@/lib/i18n/format";
import { COUNTRIES } from "@/lib/shop/countries";
import { splitList } from "@/lib/taxonomy/text/lists";
import { type Deadline, readDeadline } from "./deadline";
import { readerOf } from "./lexicon";
import { isAny, type MarkedText, placeOf } from "./marks";
import { anyOf, asWords, blanked, escaped, perLanguage } from "./phrase-patterns";

/** When, where and how many, and the description without them, so that none of their numbers passes for a price. */
export interface Logistics extends Deadline {
  country?: string;
  quantity?: number;
  /** Whether the budget is for all of the gifts together. */
  isTotal: boolean;
}

const patternsOf = perLanguage((language) => {
  const { logistics, verbLast } = readerOf(language);
  const pattern = (source: string, flags = ""): RegExp => new RegExp(source, `iu${flags}`);
  const declined = (name: string): string => logistics.declined?.(escaped(name)) ?? escaped(name);
  const names = (code: string): string =>
    asWords([formatCountry(code, language), ...splitList(logistics.countries[code])].map(declined).join("|"), language);
  return {
    place: pattern(anyOf(logistics.place, language), "g"),
    whereabouts: pattern(anyOf(logistics.whereabouts, language), "g"),
    people: pattern(`^\\s*${anyOf(logistics.people, language)}`),
    each: pattern(anyOf(logistics.each, language)),
    total: pattern(anyOf(logistics.total, language)),
    countries: COUNTRIES.map((code) => ({ code, name: pattern(verbLast ? `${names(code)}$` : `^\\s*${names(code)}`) })),
  };
});

function readCountry(text: MarkedText, found: Logistics): void {
  const { source, language } = text;
  const { place, whereabouts, countries } = patternsOf(language);
  const { verbLast } = readerOf(language);
  const people = text.marks.filter((mark) => mark.is === "relationship").map((mark) => placeOf(text, mark));
  const besidePerson = [...source.matchAll(whereabouts)].filter(({ index, 0: cue }) =>
    people.some(({ from, to }) => (verbLast ? from === index + cue.length : to + 1 === index)),
  );
  for (const { index, 0: cue } of [...besidePerson, ...source.matchAll(place)]) {
    const end = index + cue.length;
    const beside = verbLast ? source.slice(0, index) : source.slice(end);
    const [named] = countries
      .flatMap(({ code, name }) => (name.test(beside) ? { code, length: name.exec(beside)?.[0].length ?? 0 } : []))
      .sort((a, b) => b.length - a.length);
    if (!named) continue;
    found.country = named.code;
    found.rest = verbLast
      ? blanked(found.rest, index - named.length, end)
      : blanked(found.rest, index, end + named.length);
  }
}

/** "A cake for 10 people" is one cake, so a number of people counts only by itself, or with a word such as "each". */
function readQuantity(text: MarkedText, found: Logistics): void {
  const { source, marks, language } = text;
  const { people, each, total } = patternsOf(language);
  const [counted] = marks.flatMap((mark, at) => {
    if (mark.is !== "number" || mark.value < 2 || mark.value > MAX_QUANTITY) return [];
    const { from, to } = placeOf(text, mark);
    const noun = people.exec(source.slice(to))?.[0];
    if (!noun) return [];
    // "Under 50 gifts" names a price, while "up to 6 people" does not.
    const isPrice = isAny(marks[at - 1], "currency") || (each.test(noun) && isAny(marks[at - 1], "atMost", "to"));
    return isPrice ? [] : { from, to, count: mark.value, words: source.slice(from, to) + noun };
  });
  if (!counted) return;
  const sum = total.exec(source);
  const isAlone = source.split(/[,.;、。]/).some((clause) => clause.trim() === counted.words);
  found.rest = blanked(found.rest, counted.from, counted.to);
  if (!sum && !isAlone && !each.test(source)) return void found.doubtful.push(counted.words);
  found.quantity = counted.count;
  found.isTotal = sum !== null;
  if (sum) found.rest = blanked(found.rest, sum.index, sum.index + sum[0].length);
}

/** @param today the shop's, as 2026-12-24 */
export function readLogistics(text: MarkedText, today: string): Logistics {
  const found: Logistics = { ...readDeadline(text, today), isTotal: false };
  readCountry(text, found);
  readQuantity(text, found);
  return found;
}
