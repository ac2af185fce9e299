import type { List, Quality } from "@/lib/languages/words";
import { splitList } from "./text/lists";
import { NameMatcher } from "./text/name-matcher";
import { productWordsOf } from "./vocabulary";

/** A kind of product or a quality that every language has a word for, so that a wish in one finds a catalog in another. */
export interface Entry {
  id: string;
  type: "kind" | Quality;
  /** The group of goods, or else the type again. */
  group: string;
}

const { goods, qualities } = productWordsOf("en");

export const ENTRIES: readonly Entry[] = [
  ...Object.entries(goods).flatMap(([group, { kinds = {} }]) =>
    Object.keys(kinds).map((id): Entry => ({ id, type: "kind", group })),
  ),
  ...(Object.keys(qualities) as Quality[]).flatMap((type) =>
    Object.keys(qualities[type]).map((id): Entry => ({ id, type, group: type })),
  ),
];

const BY_ID = new Map(ENTRIES.map((entry) => [entry.id, entry]));

export function entryById(id: string): Entry | undefined {
  return BY_ID.get(id);
}

function listOf({ id, type, group }: Entry, language: string): List {
  const words = productWordsOf(language);
  return (type === "kind" ? words.goods[group]?.kinds : words.qualities[type])?.[id] ?? "";
}

/** The words that mean the entry, its label first, and those that are narrower. */
export function namesOf(entry: Entry, language: string): { same: string[]; narrower: string[] } {
  const [same, narrower] = listOf(entry, language).split(";");
  return { same: splitList(same), narrower: splitList(narrower) };
}

export function entriesIn(language: string, which: "same" | "narrower"): [name: string, entry: Entry][] {
  return ENTRIES.flatMap((entry) => namesOf(entry, language)[which].map((name): [string, Entry] => [name, entry]));
}

export const glossary = new NameMatcher((language: string) => entriesIn(language, "same"));

/** What a shopper calls a whole group of goods, as in "no clothes". Several groups may share a name. */
export const groupNames = new NameMatcher((language: string) =>
  Object.entries(productWordsOf(language).goods).flatMap(([group, { names }]) =>
    splitList(names).map((name) => [name, group] as const),
  ),
);
