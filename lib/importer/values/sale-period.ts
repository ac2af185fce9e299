const DAY_MS = 86_400_000;

/** Whether a sale holds now. With a date that cannot be read it does not, so the regular price is charged. */
export function saleHolds(starts: string, ends: string, now = Date.now()): boolean {
  const begun = !starts || readings(starts).every((time) => time <= now);
  // An end without a time includes its whole day.
  const lasts = /\d:\d/.test(ends) ? 0 : DAY_MS;
  return begun && (!ends || readings(ends).every((time) => now < time + lasts));
}

/** Every time that the text could mean: a spreadsheet may have saved it day first or month first. */
function readings(text: string): number[] {
  // A workbook counts days.
  if (/^\d{5,7}(?:\.\d+)?$/.test(text)) return [Date.UTC(1899, 11, 30) + Number(text) * DAY_MS];
  const [, first, mark, second, year] = /^(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)\b/.exec(text) ?? [];
  if (!year) return [Date.parse(text.replace(/ (\d):/, " 0$1:"))];
  const orders = [[first, second], ...(mark === "." ? [] : [[second, first]])];
  const times = orders
    .filter(([, month]) => Number(month) <= 12)
    .map(([day, month]) => Date.UTC(Number(year.padStart(4, "20")), Number(month) - 1, Number(day)));
  return times.length > 0 ? times : [NaN];
}
