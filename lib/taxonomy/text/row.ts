import { type Language, LANGUAGES } from "@/lib/contracts/language";

/** Phrases in "en | fr | ja | ru | de | es" order, with commas between the phrases of one language. */
export type Row = string;
export type Phrases = Record<Language, string[]>;

export function parseRow(row: Row): Phrases {
  const cells = row.split("|");
  if (cells.length !== LANGUAGES.length) throw new Error(`A row needs a cell for each language: ${row}`);
  const phrases = (cell = ""): string[] => cell.split(",").flatMap((phrase) => phrase.trim() || []);
  return Object.fromEntries(LANGUAGES.map((language, at) => [language, phrases(cells[at])])) as Phrases;
}
