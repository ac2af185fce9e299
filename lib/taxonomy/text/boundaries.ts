import type { Script, Span, Token } from "./tokens";

const SHORTEST_KATAKANA_PART = 3;
const CANNOT_START_A_WORD = /[ーンッャュョァィゥェォ]/;
/** Kanji that attach to a one-character noun and leave its meaning alone: 猫好き, 犬派, 娘用. */
const KANJI_AFTER = /[好派用達宛様向嫌大以]/;
const NUMERAL = /[一二三四五六七八九十百千万]/;
const KANJI_BEFORE = /[歳才代生]/;

function runLength(tokens: readonly Token[], from: number, step: 1 | -1, script: Script): number {
  let length = 0;
  while (length < SHORTEST_KATAKANA_PART && tokens[from + length * step]?.script === script) length++;
  return length;
}

/** Japanese has no spaces, so a name may turn up inside another word: 本 (book) in 日本, スキー (ski) in ハスキー. */
export function standsAlone(tokens: readonly Token[], { start, end }: Span): boolean {
  const [before, first, last, after] = [tokens[start - 1], tokens[start], tokens[end - 1], tokens[end]];
  if (end - start === 1 && first?.script === "kanji") {
    // After a number it is a unit: 5歳, 一万円.
    if (before?.script === "number" || NUMERAL.test(before?.text ?? "")) return true;
    return (
      (before?.script !== "kanji" || KANJI_BEFORE.test(before.text)) &&
      (after?.script !== "kanji" || KANJI_AFTER.test(after.text))
    );
  }
  const left = first?.script === "katakana" ? runLength(tokens, start - 1, -1, "katakana") : 0;
  const right = last?.script === "katakana" ? runLength(tokens, end, 1, "katakana") : 0;
  if (left + right === 0) return true;
  if (right > 0 && CANNOT_START_A_WORD.test(after?.text ?? "")) return false;
  return [end - start, left, right].every((length) => length === 0 || length >= SHORTEST_KATAKANA_PART);
}
