import type { ColumnChoices } from "@/lib/contracts/import";
import type { Reading } from "../draft";
import type { Header } from "./columns";

const MOST_REMEMBERED = 10;

/** What holds for a table: the merchant's word now, and else what they chose for the same table before. */
export function choicesFor(
  header: Header,
  { choices, remembered }: Pick<Reading, "choices" | "remembered">,
): ColumnChoices {
  const headings = header.keys.some(Boolean) ? header.keys.filter(Boolean) : header.names;
  const earlier = choices.forgetColumns ? undefined : remembered.find((each) => areAlike(each.headings, headings));
  const { map = {}, ignore = [], sheets = earlier?.sheets ?? [] } = choices;
  const spokenOf = [...Object.values(map), ...ignore].map((name) => header.named(name));
  const stands = (name: string): boolean => header.named(name) !== undefined && !spokenOf.includes(header.named(name));
  // A price column that has gone stays chosen, and so is asked about: the one beside it may be the cost.
  const kept = Object.entries(earlier?.map ?? {}).filter(
    ([field, name]) => stands(name) || (field === "price" && header.named(name) === undefined),
  );
  return {
    headings,
    map: { ...Object.fromEntries(kept), ...map },
    ignore: [...(earlier?.ignore.filter(stands) ?? []), ...ignore],
    sheets,
  };
}

/** The list to keep after an import that went live. */
export function remember(remembered: ColumnChoices[], latest: ColumnChoices): ColumnChoices[] {
  const others = remembered.filter(({ headings }) => !areAlike(headings, latest.headings));
  const saysAnything = Object.keys(latest.map).length + latest.ignore.length + latest.sheets.length > 0;
  return [...(saysAnything ? [latest] : []), ...others].slice(0, MOST_REMEMBERED);
}

/** Merchants add, drop and move columns, so half of them in common is enough. */
function areAlike(one: string[], other: string[]): boolean {
  const all = new Set([...one, ...other]).size;
  return (new Set(one).size + new Set(other).size - all) * 2 >= all;
}
