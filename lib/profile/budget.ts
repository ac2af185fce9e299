import { currencyDigits } from "@/lib/contracts/currencies";
import { LARGEST_BUDGET } from "@/lib/contracts/money";
import type { Profile } from "@/lib/contracts/profile";
import { wordsAt } from "@/lib/taxonomy/text/tokens";
import { isAny, isContent, type Mark, type MarkedText, nearest } from "./marks";
import { readerOf } from "./lexicon";

type Budget = NonNullable<Profile["budget"]>;
type Bound = "atMost" | "atLeast" | "budget";

/** A number with its currency, by the places of its first and last marks. */
interface Amount {
  first: number;
  last: number;
  value: number;
  written: string;
  codes?: readonly string[];
}

interface Statement {
  min?: Amount;
  max?: Amount;
  /** Whether a word such as "under" or "budget" says that this is the budget. */
  cued: boolean;
}

const UNITS: Mark["is"][] = ["yearsOld", "years", "months", "ordinal", "decade", "relationship"];
/** Currencies in which a gift hardly ever costs thousands. */
const LARGE_UNITS = ["USD", "EUR", "GBP", "CHF", "CAD", "AUD"];

function amountsIn(text: MarkedText, taken: readonly number[]): Amount[] {
  const { marks } = text;
  let claimed = -1;
  return marks.flatMap((mark, at) => {
    if (mark.is !== "number" || taken.includes(at) || !(mark.value <= LARGEST_BUDGET)) return [];
    const first = isAny(marks[at - 1], "currency") && at - 1 > claimed ? at - 1 : at;
    const following = isAny(marks[at + 1], "link", "stop") ? at + 2 : at + 1;
    const last = isAny(marks[following], "currency") && !opensNext(text, following) ? following : at;
    claimed = last;
    const sign = last > at ? marks[last] : marks[first];
    const codes = sign?.is === "currency" ? sign.codes : undefined;
    return { first, last, value: mark.value, written: wordsAt(text, mark), codes };
  });
}

/** In "25 $50" the sign belongs to the number that it touches. */
function opensNext({ marks, tokens }: MarkedText, at: number): boolean {
  const next = marks[at + 1];
  return next?.is === "number" && tokens[next.start - 1]?.to === tokens[next.start]?.from;
}

function isRange({ marks }: MarkedText, low: Amount, high: Amount | undefined): high is Amount {
  return (
    high?.first === low.last + 2 &&
    isAny(marks[low.last + 1], "to", "and", "or", "link", "aside", "atMost", "budget", "filler")
  );
}

/** The cue before or after an amount. A denial turns it round: "no more than". */
function boundOf(text: MarkedText, first: number, last: number): Bound | undefined {
  const { marks, language } = text;
  const before = nearest(marks, first, -1, "filler", "link", "subject", "aside", "for", "to");
  const after = marks[last + 1];
  if (after && wordsAt(text, after) === "+" && !isContent(marks[last + 2]) && !isAny(marks[before], "atMost"))
    return "atLeast";
  const trails =
    isAny(after, "atMost", "atLeast", "budget") &&
    !isAny(marks[nearest(marks, last + 1, 1, "currency", "filler")], "number");
  const at = trails && !isAny(marks[before], "atMost", "atLeast") ? last + 1 : before;
  const bound = marks[at]?.is;
  if (bound !== "atMost" && bound !== "atLeast") return bound === "budget" ? bound : undefined;
  const lead = marks[nearest(marks, at, -1, "filler", "uses", "budget", "aside", "subject")];
  const denied = !readerOf(language).verbLast && isAny(lead, "not", "without", "unsure");
  return denied === (bound === "atMost") ? "atLeast" : "atMost";
}

function statementOf(text: MarkedText, low: Amount, high: Amount, taken: readonly number[]): Statement | undefined {
  const { marks } = text;
  const bound = boundOf(text, low.first, high.last);
  const next = marks[high.last + 1];
  if (low.codes ?? high.codes) {
    if (isAny(marks[nearest(marks, low.first, -1, "filler", "already")], "has", "owns") && isContent(next))
      return undefined;
  } else {
    const [before, rest] = [marks[low.first - 1], marks.slice(high.last + 1)];
    const isAlone = !before && rest.every((mark) => isAny(mark, "filler", "comma", "stop"));
    const isOwnPhrase =
      (isAny(before, "comma") || (isAny(before, "stop") && low !== high)) && (!next || isAny(next, "comma", "stop"));
    // "1, 2 and 3" is a list.
    const isListed = isAny(marks[low.first - 2], "number") && !taken.includes(low.first - 2);
    if (isContent(next) || isAny(next, ...UNITS) || !(bound ?? (isAlone || (isOwnPhrase && !isListed))))
      return undefined;
  }
  const cued = bound !== undefined;
  if (low !== high)
    return low.value <= high.value ? { min: low, max: high, cued: true } : { min: high, max: low, cued: true };
  return bound === "atLeast" ? { min: low, cued } : { max: low, cued };
}

function statementsIn(text: MarkedText, taken: readonly number[]): Statement[] {
  const amounts = amountsIn(text, taken);
  const statements: Statement[] = [];
  for (let low = amounts.shift(); low; low = amounts.shift()) {
    const high = isRange(text, low, amounts[0]) ? amounts.shift() : low;
    const statement = high && statementOf(text, scaledLike(low, high), high, taken);
    if (statement) statements.push(statement);
  }
  return statements;
}

/** "3-5 thousand" names the multiplier once. */
function scaledLike(low: Amount, high: Amount): Amount {
  const scale = high.value / parseFloat(high.written);
  const shared =
    low !== high && /^\d+$/.test(low.written) && /\p{L}$/u.test(high.written) && low.value * scale < high.value;
  return shared ? { ...low, value: low.value * scale } : low;
}

function currencyOf({ min, max }: Statement, { language }: MarkedText, shopCurrency: string): string {
  const codes = max?.codes ?? min?.codes;
  if (codes) return codes.includes(shopCurrency) ? shopCurrency : (codes[0] ?? shopCurrency);
  const unlikely = (max?.value ?? 0) >= 1000 && LARGE_UNITS.includes(shopCurrency);
  return (unlikely ? readerOf(language).homeCurrency : undefined) ?? shopCurrency;
}

/** In a currency with three decimals, such as the dinar, "12.500" is twelve and a half. */
function valueIn({ value, written }: Amount, currency: string): number {
  return currencyDigits(currency) === 3 && /^\d+\.\d{3}$/.test(written) ? Number(written) : value;
}

/**
 * The last budget that a description names. "Around 30" is at most 30, since a limit is never relaxed silently.
 * A floor alone counts only as money or beside a word such as "spend": "over 50" may be an age.
 * @param taken the places of numbers that are known to be something else
 */
export function readBudget(text: MarkedText, taken: readonly number[], shopCurrency: string): Budget | undefined {
  const statements = statementsIn(text, taken);
  const ceilings = statements.filter(({ max }) => max && max.value > 0);
  const ceiling =
    ceilings.findLast(({ cued }) => cued) ?? ceilings.findLast(({ max }) => max?.codes) ?? ceilings.at(-1);
  if (!ceiling?.max) {
    const isAboutPrice = text.marks.some((mark) => mark.is === "budget");
    const floor = statements.findLast(({ min }) => min && min.value > 0 && (min.codes ?? isAboutPrice));
    if (!floor?.min) return undefined;
    const currency = currencyOf(floor, text, shopCurrency);
    return { min: valueIn(floor.min, currency), currency };
  }
  const min = ceiling.min ?? statements.findLast(({ max }) => !max)?.min;
  const currency = currencyOf({ ...ceiling, min }, text, shopCurrency);
  const max = valueIn(ceiling.max, currency);
  return { ...(min && valueIn(min, currency) <= max && { min: valueIn(min, currency) }), max, currency };
}

/** One person's share, rounded so that the whole stays within the budget. */
export function shareOf({ min, max, currency }: Budget, people: number): Budget {
  const unit = 10 ** currencyDigits(currency);
  const share = (amount: number): number => Math.max(1, Math.floor((amount * unit) / people)) / unit;
  return { ...(min && { min: share(min) }), ...(max && { max: share(max) }), currency };
}
