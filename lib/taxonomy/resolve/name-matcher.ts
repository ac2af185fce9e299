import { type Language, LANGUAGES } from "@/lib/contracts/language";
import { PhraseTable } from "../text/phrase-table";
import { fold, stem } from "../text/stem";
import { isJapanese } from "../text/words";
import { standsAlone } from "./boundaries";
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

function keyOf(token: Token, language: Language, fit: WordFit): string {
  if (token.script !== "word") return token.key;
  if (fit === "exact") return token.key;
  if (fit === "plural") return fold(token.text, language);
  // English stems join too much, such as "animation" and "animal", so only activities and people lose their endings.
  if (language === "en" && !/(?:ing|ers?)$/.test(token.key)) return fold(token.text, language);
  const root = stem(token.text, language);
  return root.length < SHORTEST_STEM ? token.key : root;
}

/** Finds the names of things in a shopper's words. Each table is built when it is first needed. */
export class NameMatcher<Value> {
  private readonly tables = new Map<string, PhraseTable<Value>>();

  /** @param entries of two that share a name, the first wins */
  constructor(private readonly entries: (language: Language) => readonly Entry<Value>[]) {}

  /** The names in a text, in order. A longer name beats one inside it, and then a closer fit wins. */
  find(tokens: readonly Token[], language: Language, loosest: Fit = "plural"): NameMatch<Value>[] {
    const fits = FITS.slice(0, FITS.indexOf(loosest) + 1);
    return longestSpans(
      fits.flatMap((fit) =>
        fit === "compound" ? this.inCompounds(tokens, language) : this.inWords(tokens, language, fit),
      ),
    );
  }

  /** What a whole text is the name of, in the first language that knows it. */
  named(tokens: readonly Token[], languages: readonly Language[]): Value | undefined {
    for (const fit of ["exact", "plural"] as const) {
      for (const language of languages) {
        const [value] = this.table(language, fit).get(tokens.map((token) => keyOf(token, language, fit)));
        if (value !== undefined) return value;
      }
    }
    return undefined;
  }

  /** What a whole text is the name of, letter for letter. */
  exactly(tokens: readonly Token[], language: Language): Value | undefined {
    return this.table(language, "exact").get(tokens.map(({ key }) => key))[0];
  }

  private inWords(tokens: readonly Token[], language: Language, fit: WordFit): NameMatch<Value>[] {
    return this.table(language, fit)
      .findAll(tokens.map((token) => keyOf(token, language, fit)))
      .filter((match) => standsAlone(tokens, match))
      .flatMap(({ start, end, values }) => values.slice(0, 1).map((value) => ({ start, end, value, fit })));
  }

  /** The longest name that opens or ends a German compound: "Landschaftsfotografie", but not the "Wein" of "Schwein". */
  private inCompounds(tokens: readonly Token[], language: Language): NameMatch<Value>[] {
    if (language !== "de") return [];
    const table = this.table(language, "plural");
    return tokens.flatMap(({ key }, start) => {
      if (key.length > LONGEST_COMPOUND) return [];
      for (let length = key.length - SHORTEST_COMPOUND_PART; length >= SHORTEST_COMPOUND_PART; length--) {
        const [value] = [key.slice(0, length), key.slice(-length)].flatMap((part) => table.get([fold(part, language)]));
        if (value !== undefined) return { start, end: start + 1, value, fit: "compound" as const };
      }
      return [];
    });
  }

  private table(language: Language, fit: WordFit): PhraseTable<Value> {
    const built = this.tables.get(language + fit);
    if (built) return built;
    const table = new PhraseTable<Value>();
    for (const [name, value] of this.entries(language)) {
      table.add(
        tokenise(name).tokens.map((token) => keyOf(token, language, fit)),
        value,
      );
    }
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

/** The languages that a text may be in, going by its script: the shopper's, then English for its loan words, then the rest. */
export function languagesFor(tokens: readonly Token[], language: Language): Language[] {
  const uses = (script: RegExp): boolean => tokens.some(({ text }) => script.test(text));
  const possible = (candidate: Language): boolean => {
    if (candidate === "ja") return tokens.some(({ text }) => isJapanese(text));
    return uses(candidate === "ru" ? /[а-я]/ : /[a-z]/);
  };
  return [...new Set<Language>([language, "en", ...LANGUAGES])].filter(
    (candidate) => candidate === language || possible(candidate),
  );
}
