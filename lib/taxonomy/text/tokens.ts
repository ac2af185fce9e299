import { memoise } from "./memo";
import { normalise, stripAccents } from "./words";

export type Script = "word" | "number" | "kanji" | "katakana" | "hiragana" | "sign";

/** A word, a number, a sign or one Japanese character, with its place so that the shopper's words can be quoted. */
export interface Token {
  /** In lower case. */
  text: string;
  /** The same without Latin accents, which people often leave out. */
  key: string;
  script: Script;
  from: number;
  to: number;
}

/** A stretch of tokens; `end` is one past the last. */
export interface Span {
  start: number;
  end: number;
}

export interface Tokenised {
  source: string;
  tokens: Token[];
}

const TOKEN = new RegExp(
  [
    // A word of plain letters, which needs no more than lower case.
    /([a-zA-Z]+)(?![\p{L}\p{M}])/u,
    /[\u3005\u3400-\u9fff\u30a1-\u30fa\u30fc\u3041-\u309f]/,
    /(?:[^\P{L}\u3005\u3040-\u30ff\u3400-\u9fff]\p{M}*)+/u,
    /\d+(?:[.,']\d+)*(?:[.,]-)?/,
    // A hyphen counts only where it is a dash or joins two amounts, so that "sci-fi" is "sci fi".
    /[,;:.!?()[\]|•【】\n、。・&+/~〜–—\p{Sc}<>]|(?<=\s)-|-(?!\p{L})/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

const SCRIPTS: [Script, RegExp][] = [
  ["kanji", /^[\u3005\u3400-\u9fff]/],
  ["katakana", /^[\u30a1-\u30fa\u30fc]/],
  ["hiragana", /^[\u3041-\u309f]/],
  ["word", /^\p{L}/u],
  ["number", /^\d/],
];

// A catalog repeats the same few thousand words millions of times.
const readToken = memoise(30_000, (written): Pick<Token, "text" | "key" | "script"> => {
  const text = normalise(written);
  const script = SCRIPTS.find(([, letters]) => letters.test(written))?.[0] ?? "sign";
  return { text, key: text === "&" ? "and" : stripAccents(text), script };
});

export function tokenise(written: string): Tokenised {
  const source = written.replace(/[™®©]/g, "").normalize("NFKC");
  const tokens: Token[] = [];
  for (let match; (match = TOKEN.exec(source));) {
    const plain = match[1]?.toLowerCase();
    const { text, key, script } = plain ? { text: plain, key: plain, script: "word" as const } : readToken(match[0]);
    tokens.push({ text, key, script, from: match.index, to: TOKEN.lastIndex });
  }
  return { source, tokens };
}

/** The words of a span as they were written. */
export function wordsAt({ source, tokens }: Tokenised, { start, end }: Span): string {
  return source.slice(tokens[start]?.from, tokens[end - 1]?.to).replace(/\s+/g, " ");
}

export function covers(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** Of overlapping spans the longest stays, and of equal ones the first given. The result is in the text's order. */
export function longestSpans<Found extends Span>(spans: readonly Found[]): Found[] {
  const taken = new Set<number>();
  const kept: Found[] = [];
  for (const span of spans.toSorted((a, b) => b.end - b.start - (a.end - a.start))) {
    const places = Array.from({ length: span.end - span.start }, (_, at) => span.start + at);
    if (places.some((place) => taken.has(place))) continue;
    places.forEach((place) => taken.add(place));
    kept.push(span);
  }
  return kept.sort((a, b) => a.start - b.start);
}
