import type { Language } from "@/lib/contracts/language";
import { type Interest, interestById } from "../interests";
import { FITS, hasOwnScript, languagesFor } from "../text/name-matcher";
import { covers, type Span, type Token, tokenise } from "../text/tokens";
import { findInterests, type InterestMatch, kinds, padding } from "./interest-names";

export interface Resolution {
  interests: Interest[];
  /** Words that say more than the interests' names do, such as the "medieval" of "medieval cooking". */
  rest: string[];
}

interface Reading {
  matches: InterestMatch[];
  /** The tokens that are neither a name nor padding. */
  unread: Token[];
}

function outside(tokens: readonly Token[], spans: readonly Span[]): Token[] {
  return tokens.filter(
    (token, start) => token.script !== "sign" && !spans.some((span) => covers(span, { start, end: start + 1 })),
  );
}

function read(tokens: readonly Token[], language: Language, expected: boolean): Reading {
  const padded = padding.find(tokens, language, "exact");
  const found = findInterests(tokens, language, expected ? "compound" : "plural");
  const alone = (match: InterestMatch): boolean => meaningful(outside(tokens, [match, ...padded])).length === 0;
  // Beside a surer name, a shared stem is more likely chance: the "escala" of "trenes a escala" is not "escalada".
  const sure = found.some((match) => !match.vague && match.fit !== "stem");
  const matches = found.filter((match) => (match.vague ? alone(match) : !sure || match.fit !== "stem"));
  return { matches, unread: meaningful(outside(tokens, [...matches, ...padded])) };
}

/** Hiragana between Japanese words is grammar. */
function meaningful(tokens: Token[]): Token[] {
  return tokens.filter((token) => token.script !== "hiragana");
}

function looseness({ matches }: Reading): number {
  return Math.max(...matches.map((match) => FITS.indexOf(match.fit)));
}

/** The reading that leaves least unread. Another Latin language must explain it all: "pain relief" is not about bread. */
function bestReading(tokens: readonly Token[], language: Language): Reading | undefined {
  const readings: Reading[] = [];
  for (const candidate of languagesFor(tokens, language)) {
    const expected = candidate === language || candidate === "en" || hasOwnScript(candidate);
    const reading = read(tokens, candidate, expected);
    if (reading.matches.length === 0) continue;
    if (reading.unread.length === 0 && looseness(reading) <= FITS.indexOf("plural")) return reading;
    if (expected) readings.push(reading);
  }
  return readings.sort((a, b) => a.unread.length - b.unread.length || looseness(a) - looseness(b))[0];
}

/** Joins Japanese characters into words again. */
function asWords(tokens: readonly Token[]): string[] {
  const spaced = tokens.map((token, at) => (tokens[at - 1]?.to === token.from ? token.text : ` ${token.text}`));
  return spaced.join("").split(" ").filter(Boolean);
}

/** Reads one segment: as an id, then by the names in it, then as a kind of product ("telescope"). */
export function resolveSegment(text: string, language: Language): Resolution {
  const known = interestById(text.trim().toLowerCase());
  if (known) return { interests: [known], rest: [] };

  const { tokens } = tokenise(text);
  const reading = bestReading(tokens, language);
  if (!reading) {
    const served = kinds.named(tokens, languagesFor(tokens, language));
    return {
      interests: served ? [served] : [],
      rest: asWords(outside(tokens, padding.find(tokens, language, "exact"))),
    };
  }
  const specific = reading.matches.filter((match) => match.narrow || match.fit === "compound");
  const rest = [...reading.unread, ...specific.flatMap(({ start, end }) => tokens.slice(start, end))];
  return {
    interests: [...new Set(reading.matches.map((match) => match.value))],
    rest: asWords(rest.sort((a, b) => a.from - b.from)),
  };
}
