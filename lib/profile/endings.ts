import type { Language } from "@/lib/contracts/language";
import type { Token } from "@/lib/taxonomy/text/tokens";
import { stripAccents } from "@/lib/taxonomy/text/words";
import { readerOf } from "./lexicon";

const SHORTEST_FIRST_PART = 3;

function part(token: Token, start: number, end: number): Token {
  const text = token.text.slice(start, end);
  return { ...token, text, key: stripAccents(text), from: token.from + start, to: token.from + end };
}

/** Parts a cue from the word that it is joined to: "Nuss|allergie". */
export function splitEndings(tokens: readonly Token[], language: Language): Token[] {
  const { endings } = readerOf(language);
  return tokens.flatMap((token) => {
    const at = endings?.exec(token.text)?.index ?? 0;
    return at < SHORTEST_FIRST_PART ? token : [part(token, 0, at), part(token, at, token.text.length)];
  });
}
