import { currencyDigits } from "@/lib/contracts/currencies";
import type { Money } from "@/lib/contracts/money";

const MOST_CACHED = 500;

/** Building an `Intl` formatter costs a hundred times more than using one. Callers choose the locale, hence the cap. */
function formatterCache<Formatter>(): (key: string, build: () => Formatter) => Formatter {
  const cache = new Map<string, Formatter>();
  return (key, build) => {
    if (cache.size >= MOST_CACHED) cache.clear();
    const formatter = cache.get(key) ?? build();
    cache.set(key, formatter);
    return formatter;
  };
}

const moneyFormats = formatterCache<Intl.NumberFormat>();
const dateFormats = formatterCache<Intl.DateTimeFormat>();
const listFormats = formatterCache<Intl.ListFormat>();
const regionNames = formatterCache<Intl.DisplayNames>();

/** "$34.50", or "$34" for a whole amount. */
export function formatMoney({ amount, currency }: Money, locale: string): string {
  const digits = Number.isInteger(amount) ? 0 : currencyDigits(currency);
  const options = {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  } as const;
  return moneyFormats(`${locale} ${currency} ${digits}`, () => new Intl.NumberFormat(locale, options)).format(amount);
}

/** A calendar day, given as 2026-12-24. It is the same day in every time zone. */
export function formatDay(isoDate: string, locale: string): string {
  const format = dateFormats(locale, () => new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" }));
  return format.format(new Date(`${isoDate}T00:00:00Z`));
}

export function formatTime(time: Date, locale: string, timeZone: string): string {
  const options = { dateStyle: "medium", timeStyle: "short", timeZone } as const;
  return dateFormats(`${locale} ${timeZone}`, () => new Intl.DateTimeFormat(locale, options)).format(time);
}

export function formatList(items: readonly string[], locale: string): string {
  return listFormats(locale, () => new Intl.ListFormat(locale)).format(items);
}

export function formatCountry(code: string, locale: string): string {
  return regionNames(locale, () => new Intl.DisplayNames(locale, { type: "region" })).of(code) ?? code;
}

/** "Size: M, Colour: Red" */
export function formatOptions(options: Record<string, string>): string {
  return Object.entries(options)
    .map(([name, value]) => `${name}: ${value}`)
    .join(", ");
}
