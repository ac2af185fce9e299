import { createRequire } from "node:module";
import type Holidays from "date-holidays";

const DAY_MS = 86_400_000;

/** Kept in most of the world, and so assumed where the country is not known. */
const WIDELY_KEPT = ["1-1", "12-25"];

// Only in the command's bundle, which loads first, does `import.meta` tell where the packages are.
const holder = globalThis as { giftGeniusHolidays?: ReturnType<typeof openHolidays> };
const holidaysOf = (holder.giftGeniusHolidays ??= openHolidays());

/** Whether a day, given as its midnight in UTC, is a public holiday in the whole of a country. */
export function isHoliday(day: Date, country: string | undefined): boolean {
  const holidays = country ? holidaysOf(country, day.getUTCFullYear()) : undefined;
  if (holidays?.size) return holidays.has(day.getTime());
  return WIDELY_KEPT.includes(`${day.getUTCMonth() + 1}-${day.getUTCDate()}`);
}

/** The library takes a third of a second and 30 MB to load, so only a shop that promises dates pays for it. */
function openHolidays(): (country: string, year: number) => ReadonlySet<number> {
  const known = new Map<string, Set<number>>();
  return (country, year) => {
    const key = `${country} ${year}`;
    const days = known.get(key) ?? new Set(listHolidays(country, year));
    known.set(key, days);
    return days;
  };
}

function listHolidays(country: string, year: number): number[] {
  const load = createRequire(import.meta.url);
  // Its CommonJS build throws on lunar calendars, so this names the ES module.
  const file = load.resolve("date-holidays/package.json").replace(/package\.json$/, "src/index.js");
  const Library = (load(file) as { default: typeof Holidays }).default;
  return new Library(country, { types: ["public"], timezone: "UTC" })
    .getHolidays(year)
    .flatMap(({ date, start, end }) => {
      // A holiday may last a week, or only an afternoon, on which parcels still move.
      const length = Math.floor((end.getTime() - start.getTime()) / DAY_MS);
      return Array.from({ length }, (_, offset) => Date.parse(date.slice(0, 10)) + offset * DAY_MS);
    });
}
