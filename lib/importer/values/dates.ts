const DAY_MS = 86_400_000;
const LONGEST_DATE = 60;
const NUMERIC = /^(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)(?!\d),?(.*)$/;
const ISO = /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?T?(.*)$/;
const TIME = /^(?:(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?)?\s*(?:([ap])\.?m\.?)?\s*(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;

export type DayOrder = "day first" | "month first";

/** How one file writes its dates. */
export interface DateStyle {
  /** The shop's, for a time that names none. */
  timeZone: string;
  order?: DayOrder;
}

export interface WrittenDate {
  /** As written, whatever its time zone. */
  day: string;
  /** A day without a time lasts from its first moment to its last. A time begins and ends at once. */
  begins: number;
  ends: number;
}

/** Shops write a date that is not set as zeros. */
export function isBlankDate(text: string | undefined): boolean {
  return !/[1-9\p{L}]/u.test(text ?? "");
}

/** The order that a date such as 31/1/27 proves. */
export function dayOrderOf(text: string): DayOrder | undefined {
  const [, first, , second] = NUMERIC.exec(text) ?? [];
  if (Number(first) > 12) return "day first";
  return Number(second) > 12 ? "month first" : undefined;
}

/** All that the text could mean, the earliest first: none if it is no date, and two for 1/2/27 in no known order. */
export function readDates(text: string, style: DateStyle): WrittenDate[] {
  if (text.length > LONGEST_DATE) return [];
  const dates = spellings(text, style.order).flatMap(([day, time]) => dateOf(day, time, style.timeZone) ?? []);
  return [...new Map(dates.map((date) => [date.day, date])).values()].sort((one, other) => one.begins - other.begins);
}

function spellings(text: string, order: DayOrder | undefined): [day: string, time: string][] {
  const iso = (year = "", month = "", day = ""): string =>
    `${year.padStart(4, "20")}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const split = (time: number, zone = ""): [string, string][] => {
    const [day = "", clock = ""] = Number.isNaN(time) ? [] : new Date(time).toISOString().slice(0, 19).split("T");
    return [[day, clock === "00:00:00" && !zone ? "" : clock + zone]];
  };
  // A workbook counts days, and a Unix time seconds.
  if (/^\d{5,6}(?:\.\d+)?$/.test(text)) return split(Date.UTC(1899, 11, 30) + Math.round(Number(text) * 86_400) * 1000);
  if (/^\d{10}$/.test(text)) return split(Number(text) * 1000, "Z");
  const [, year, month, day, time = ""] = ISO.exec(text) ?? [];
  if (year) return [[iso(year, month, day), time]];
  const [, first, mark, second, last, rest = ""] = NUMERIC.exec(text) ?? [];
  if (!last) return /\p{L}{3}.*\b\d{4}\b/u.test(text) ? split(Date.parse(`${text} UTC`)) : [];
  const known = dayOrderOf(text) ?? order ?? (mark === "." ? "day first" : undefined);
  const days = { "day first": iso(last, second, first), "month first": iso(last, first, second) };
  return (known ? [days[known]] : Object.values(days)).map((each) => [each, rest]);
}

function dateOf(day: string, time: string, timeZone: string): WrittenDate | undefined {
  const [whole, hour, minute = 0, second = 0, half, zone] = TIME.exec(time.trim()) ?? [];
  const midnight = Date.parse(day);
  if (whole === undefined || Number.isNaN(midnight)) return undefined;
  if (!hour) return { day, begins: momentOf(midnight, timeZone), ends: momentOf(midnight + DAY_MS, timeZone) };
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const clock = midnight + ((hours * 60 + Number(minute)) * 60 + Number(second)) * 1000;
  const moment = zone ? clock - offsetIn(zone) : momentOf(clock, timeZone);
  return { day, begins: moment, ends: moment };
}

const zoneNames = new Map<string, Intl.DateTimeFormat>();

/** The moment at which the zone's clocks show what UTC's show at `clock`. */
function momentOf(clock: number, timeZone: string): number {
  const format = zoneNames.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  zoneNames.set(timeZone, format);
  // Twice, since summer time may begin between the two.
  return clock - offsetIn(format.format(clock - offsetIn(format.format(clock))));
}

/** Of text that ends in "+01:00" or "-0800"; else none. */
function offsetIn(text: string): number {
  const [, sign = "+", hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?$/.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}
