import { type Language, LANGUAGES } from "@/lib/contracts/language";
import { grammarOf, singularIn, stemOf } from "../vocabulary";
import { standsAlone } from "./boundaries";
import { type PhraseMatch, PhraseTable } from "./phrase-table";
import { longestSpans, type Span, type Token, tokenise } from "./tokens";

/** How closely words match a name, closest first. */
export const FITS = ["exact", "plural", "stem", "compound"] as const;
export type Fit = (typeof FITS)[number];

export interface NameMatch<Value> extends Span {
  value: Value;
  fit: Fit;
}

type WordFit = Exclude<Fit, "compound">;
type Entry<Value> = readonly [name: string, value: Value];

const SHORTEST_STEM = 4;
const SHORTEST_COMPOUND_PART = 4;
const LONGEST_COMPOUND = 40;

function keysOf(tokens: readonly Token[], language: string, fit: WordFit): string[] {
  const singular = singularIn(language);
  return tokens.map(({ script, key, text }) => {
    if (script !== "word" || fit === "exact") return key;
    if (fit === "plural") return singular(key);
    const stem = stemOf(text, language);
    return stem.length < SHORTEST_STEM ? key : stem;
  });
}

/** Finds the names of things in a text. Each table is built when it is first needed. */
export class NameMatcher<Value, Code extends string = Language> {
  private readonly tables = new Map<string, PhraseTable<Value>>();

  /** @param entries of two that share a name, the first wins */
  constructor(private readonly entries: (language: Code) => readonly Entry<Value>[]) {}

  /** The names in a text, in order. A longer name beats one inside it, and then a closer fit wins. */
  find(tokens: readonly Token[], language: Code, loosest: Fit = "plural"): NameMatch<Value>[] {
    const fits = FITS.slice(0, FITS.indexOf(loosest) + 1);
    return longestSpans(
      fits.flatMap((fit) =>
        this.findAll(tokens, language, fit).map(({ start, end, values }) => ({
          start,
          end,
          value: values[0] as Value,
          fit,
        })),
      ),
    );
  }

  /** Every name in a text, overlapping ones too, each with all that it means. */
  findAll(tokens: readonly Token[], language: Code, fit: Fit): PhraseMatch<Value>[] {
    if (fit === "compound") return this.inCompounds(tokens, language);
    return this.table(language, fit)
      .findAll(keysOf(tokens, language, fit))
      .filter((match) => standsAlone(tokens, match));
  }

  /** What a whole text is the name of, in the first language that knows it. */
  named(tokens: readonly Token[], languages: readonly Code[]): Value | undefined {
    return this.allNamed(tokens, languages)[0];
  }

  allNamed(tokens: readonly Token[], languages: readonly Code[]): readonly Value[] {
    for (const fit of ["exact", "plural"] as const) {
      for (const language of languages) {
        const values = this.table(language, fit).get(keysOf(tokens, language, fit));
        if (values.length > 0) return values;
      }
    }
    return [];
  }

  /** What a whole text is the name of, letter for letter. */
  exactly(tokens: readonly Token[], language: Code): Value | undefined {
    return this.table(language, "exact").get(tokens.map(({ key }) => key))[0];
  }

  /** The longest names that open and close a compound: "Whisky|glas", but not the "Wein" of "Schwein". */
  private inCompounds(tokens: readonly Token[], language: Code): PhraseMatch<Value>[] {
    if (!grammarOf(language).compounds) return [];
    const [table, singular] = [this.table(language, "plural"), singularIn(language)];
    return tokens.flatMap(({ key }, start) => {
      const lengths = [];
      for (let length = key.length - SHORTEST_COMPOUND_PART; length >= SHORTEST_COMPOUND_PART; length--) {
        if (key.length <= LONGEST_COMPOUND) lengths.push(length);
      }
      return [lengths.map((length) => key.slice(0, length)), lengths.map((length) => key.slice(-length))]
        .flatMap((parts) => parts.find((part) => table.get([singular(part)]).length > 0) ?? [])
        .map((part) => ({ start, end: start + 1, values: table.get([singular(part)]) }));
    });
  }

  private table(language: Code, fit: WordFit): PhraseTable<Value> {
    const built = this.tables.get(language + fit);
    if (built) return built;
    const table = new PhraseTable<Value>();
    for (const [name, value] of this.entries(language)) table.add(keysOf(tokenise(name).tokens, language, fit), value);
    this.tables.set(language + fit, table);
    return table;
  }
}

/** A matcher over entries that each have several names. */
export function matcherOf<Value>(
  values: readonly Value[],
  namesOf: (value: Value, language: Language) => readonly string[],
): NameMatcher<Value> {
  return new NameMatcher((language) =>
    values.flatMap((value) => namesOf(value, language).map((name) => [name, value] as const)),
  );
}

/** The languages that a text may be in, going by its script: the expected one, then English for its loan words, then the rest. */
export function languagesFor<Code extends string>(tokens: readonly Token[], expected: Code): (Code | Language)[] {
  return [...new Set([expected, "en" as const, ...LANGUAGES])].filter(
    (candidate) => candidate === expected || tokens.some(({ text }) => grammarOf(candidate).letters.test(text)),
  );
}

/** Whether a language's words can be told from English ones by their letters alone. */
export function hasOwnScript(language: string): boolean {
  return !grammarOf(language).letters.test("a");
}
