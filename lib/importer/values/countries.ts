import { LANGUAGES } from "@/lib/contracts/language";
import { readList } from "./lists";
import { keyOf, keysOf } from "./text";

const EU = "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK".split(" ");
const EVERYWHERE = new Set(keysOf("*|all|any|world|worldwide|everywhere|international|monde|weltweit|mundial|全世界"));

let known: Map<string, string[]> | undefined;

/** ISO alpha-2 codes from a list of codes or names; null for "worldwide"; undefined if one is no country. */
export function readCountries(cell: string): string[] | null | undefined {
  if (EVERYWHERE.has(keyOf(cell))) return null;
  const countries = (known ??= countriesByName());
  const names = /^[A-Z]{2}(?: [A-Z]{2})+$/.test(cell) ? cell.split(" ") : readList(cell);
  const codes = names.map((name) => countries.get(keyOf(name)));
  return codes.every((code) => code !== undefined) ? [...new Set(codes.flat())] : undefined;
}

function countriesByName(): Map<string, string[]> {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const namers = LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: "region", fallback: "none" }));
  const countries = new Map<string, string[]>();
  for (const code of letters.flatMap((first) => letters.map((second) => first + second))) {
    const names = namers.flatMap((namer) => namer.of(code) ?? []);
    // A retired code such as UK stands for its successor.
    const current = new Intl.Locale(`und-${code}`).region ?? code;
    if (names.length > 0)
      for (const name of [code, ...names]) countries.set(keyOf(name), code === "EU" ? EU : [current]);
  }
  return countries.set("usa", ["US"]);
}
