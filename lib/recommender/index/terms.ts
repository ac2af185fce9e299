import { isCue, mentionsOf, outermost, type Text } from "@/lib/facts/read-text";
import { splitList } from "@/lib/taxonomy/text/lists";
import { memoise } from "@/lib/taxonomy/text/memo";
import type { Span, Token } from "@/lib/taxonomy/text/tokens";
import { stripAccents } from "@/lib/taxonomy/text/words";
import { grammarOf, singularIn } from "@/lib/taxonomy/vocabulary";

/** A word in the form under which it is indexed. */
export interface Term extends Span {
  term: string;
  /** Words of one phrase lie next to each other, and punctuation sets them apart. */
  position: number;
}

/** Begins a denied word, so that "nickel-free" meets "no nickel", and never "nickel". */
export const DENIED = "-";

const PAUSE = 3;
const KATAKANA = /[\u30a1-\u30f6]/g;
const TO_HIRAGANA = -0x60;

const articlesIn = memoise(200, (language) => new Set(splitList(grammarOf(language).articles).map(stripAccents)));

/** The words of a text that are worth searching. A run of one Japanese script counts as a word. */
export function termsOf(text: Text, language = text.language): Term[] {
  const { tokens, mentions, denied } = text;
  const [articles, singular] = [articlesIn(text.language), singularIn(language)];
  const links = new Set<number>();
  for (const mention of mentions) {
    const isLink =
      isCue(mention, "denyNext", "denyLast") ||
      (mention.end - mention.start === 1 && isCue(mention, "for", "with", "and", "by"));
    const isCompound = isLink && mentions.some(({ start, is }) => start === mention.start && is !== "cue");
    if (isLink && !isCompound) for (let at = mention.start; at < mention.end; at++) links.add(at);
  }

  const nouns = tokens.some(({ script }) => script === "katakana" || script === "kanji")
    ? outermost(mentionsOf(text, "noun"))
    : [];
  const terms: Term[] = [];
  let position = 0;
  for (let start = 0, end = 1; start < tokens.length; start = end++) {
    const { script, key, text: written } = tokens[start] as Token;
    if (script === "sign") position += key === "and" ? 0 : PAUSE;
    // "Thé" is tea, though it looks like an English article without its accent.
    if (script === "sign" || links.has(start) || (articles.has(key) && (written === key || key.length === 1))) continue;
    let word = script === "word" ? singular(key) : key;
    if (script !== "word" && script !== "number") {
      // "コーヒーテーブル" is a table.
      const opensNoun = (): boolean =>
        end - start > 1 && nouns.some((noun) => noun.start === end && noun.end > end + 1);
      while (continues(tokens, end) && !links.has(end) && !opensNoun()) word += tokens[end++]?.key;
      word = japaneseTerm(word, script);
    }
    if (word) terms.push({ start, end, term: denied.has(start) ? DENIED + word : word, position: position++ });
  }
  return terms;
}

function continues(tokens: readonly Token[], at: number): boolean {
  return tokens[at]?.script === tokens[at - 1]?.script && tokens[at]?.from === tokens[at - 1]?.to;
}

/** Katakana and hiragana spell the same sounds. A lone hiragana is grammar, as is the particle that ends a run of them. */
function japaneseTerm(run: string, script: Token["script"]): string {
  if (script === "hiragana") return run.length > 1 ? run.replace(/(?<=..)[のをが]$/, "") : "";
  return run.replace(KATAKANA, (letter) => String.fromCharCode(letter.charCodeAt(0) + TO_HIRAGANA));
}
