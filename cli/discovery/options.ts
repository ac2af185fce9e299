import { InvalidArgumentError, Option } from "commander";
import { UserError } from "@/lib/contracts/errors";
import { type GoldenCase, type GoldenSet, KINDS } from "@/discovery/golden/golden-set";

export interface CaseFilters {
  language?: string[];
  kind?: string[];
}

export const goldenOption = (): Option => new Option("--golden <file>", "your own golden set, as JSON");
export const languageOption = (): Option =>
  new Option("--language <codes>", "only the cases in these languages, like en,fr").argParser(commaList);
export const kindOption = (): Option =>
  new Option("--kind <kinds>", `only these kinds of case: ${KINDS.join(",")}`).argParser(commaList);

export function headerOption(): Option {
  return new Option(
    "--header <line>",
    'sent to the MCP server, like "Authorization: Bearer …"; may be repeated',
  ).argParser((line, earlier: Record<string, string> | undefined) => {
    const [, name, value] = /^([\w-]+):\s*([ -~]*)$/.exec(line) ?? [];
    if (!name || !value) throw new InvalidArgumentError('Write it like "Name: value".');
    return { ...earlier, [name]: value };
  });
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function commaList(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

export function chosenCases({ cases }: GoldenSet, filters: CaseFilters): GoldenCase[] {
  const fields = ["language", "kind"] as const;
  for (const field of fields) {
    const known = new Set<string>(cases.map((one) => one[field]));
    const unknown = filters[field]?.find((value) => !known.has(value));
    if (unknown) throw new UserError(`No case has the ${field} ${unknown}.`, `Use one of ${[...known].join(", ")}.`);
  }
  const chosen = cases.filter((one) => fields.every((field) => filters[field]?.includes(one[field]) ?? true));
  if (chosen.length === 0) throw new UserError("No case has both that language and that kind.", "Leave one out.");
  return chosen;
}
