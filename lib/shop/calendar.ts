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

/** Monday to Friday count; public holidays are not known. */
export function addWorkingDays(day: string, workingDays: number): string {
  const weekday = new Date(day).getUTCDay();
  let days = 0;
  for (let left = workingDays; left > 0;) {
    days += 1;
    const reached = (weekday + days) % 7;
    if (reached !== 0 && reached !== 6) left -= 1;
  }
  return addDays(day, days);
}
