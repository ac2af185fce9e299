import type { Language } from "@/lib/contracts/language";
import { splitList } from "./interests/lists";

/** Phrases in "en | fr | ja | ru | de | es" order, with commas between the phrases of one language. */
export type Row = string;
export type Phrases = Record<Language, string[]>;

const LANGUAGES = ["en", "fr", "ja", "ru", "de", "es"];

export function parseRow(row: Row): Phrases {
  const cells = row.split("|");
  if (cells.length !== LANGUAGES.length) throw new Error(`A row needs a cell for each language: ${row}`);
  return Object.fromEntries(LANGUAGES.map((language, at) => [language, splitList(cells[at])])) as Phrases;
}
