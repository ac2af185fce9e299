import { isHoliday } from "./holidays";

// Days are ISO dates such as 2026-12-24, which sort and compare as text.

const DAY_MS = 86_400_000;
const dayFormats = new Map<string, Intl.DateTimeFormat>();

export function todayIn(timeZone: string, now: Date = new Date()): string {
  // Swedish writes dates the ISO way.
  const format = dayFormats.get(timeZone) ?? new Intl.DateTimeFormat("sv-SE", { timeZone });
  dayFormats.set(timeZone, format);
  return format.format(now);
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Monday to Friday count, apart from the country's public holidays. */
export function addWorkingDays(day: string, workingDays: number, country?: string): string {
  const reached = new Date(day);
  for (let left = workingDays; left > 0;) {
    reached.setUTCDate(reached.getUTCDate() + 1);
    if (reached.getUTCDay() % 6 !== 0 && !isHoliday(reached, country)) left -= 1;
  }
  return reached.toISOString().slice(0, 10);
}
