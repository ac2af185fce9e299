import type { Language } from "@/lib/contracts/language";
import { longestSpans, type Token } from "@/lib/taxonomy/text/tokens";
import { numberWords, readerOf } from "./lexicon";
import type { MarkOf } from "./marks";

type NumberMark = MarkOf<"number">;

const GROUPED = /^[1-9]\d{0,2}(?:[.,']\d{2,3})*[.,']\d{3}$/;
const MULTIPLIERS = [10, 100, 1000, 10_000];

/** "1.000" and "1,000" are both a thousand, and "12,50" and "12.50" both twelve and a half, whoever writes them. */
function parseDigits(written: string): number {
  const digits = written.replace(/[.,]-$/, "");
  const separators = new Set(digits.replace(/\d/g, ""));
  if (GROUPED.test(digits) && separators.size === 1) return Number(digits.replace(/\D/g, ""));
  const decimalAt = Math.max(digits.lastIndexOf("."), digits.lastIndexOf(","));
  if (decimalAt < 0) return Number(digits.replace(/\D/g, ""));
  const whole = digits.slice(0, decimalAt);
  // A date such as 24.12.2026 is no number.
  if (whole.includes(digits.charAt(decimalAt))) return NaN;
  return Number(`${whole.replace(/\D/g, "")}.${digits.slice(decimalAt + 1)}`);
}

/** The value of a run such as "two hundred fifty" or "1万5千", in which a multiplier scales the smaller parts before it. */
function total(parts: readonly NumberMark[]): number {
  const sums: number[] = [];
  for (const { value, spelled } of parts) {
    let scaled = 0;
    while (spelled && MULTIPLIERS.includes(value) && (sums.at(-1) ?? Infinity) < value) scaled += sums.pop() ?? 0;
    sums.push(scaled ? Math.round(scaled * value) : value);
  }
  return sums.reduce((sum, value) => sum + value, 0);
}

/** Whether two numbers side by side are one: "twenty five" and "5 thousand" are, "two 5-year-olds" are not. */
function continues(last: NumberMark, next: NumberMark, isNumeral: boolean): boolean {
  if (last.end !== next.start) return false;
  if (next.spelled && next.value > last.value) return next.value >= 100 || (isNumeral && next.value === 10);
  return last.spelled && next.value < last.value && (next.spelled || last.value >= 1000);
}

/** Digits, with thousands that are set apart by a space. */
function digitMarks(tokens: readonly Token[], language: Language): NumberMark[] {
  const marks: NumberMark[] = [];
  tokens.forEach((token, start) => {
    if (token.script !== "number") return;
    const last = marks.at(-1);
    const before = tokens[start - 1];
    const group = readerOf(language).spacedThousands ?? /^\d{3}(?:,\d\d?)?$/;
    if (
      last?.end === start &&
      before &&
      /^\d{1,3}$/.test(before.text) &&
      before.to + 1 === token.from &&
      group.test(token.text)
    ) {
      marks[marks.length - 1] = { ...last, end: start + 1, value: last.value * 1000 + parseDigits(token.text) };
    } else {
      marks.push({ is: "number", start, end: start + 1, value: parseDigits(token.text), spelled: false });
    }
  });
  return marks;
}

/** Every number in a text, in digits, in words or in both. */
export function findNumbers(tokens: readonly Token[], language: Language): NumberMark[] {
  const spelled = tokens.flatMap((_, start): NumberMark[] =>
    [2, 1].flatMap((length) => {
      const words = tokens.slice(start, start + length);
      const value = words.length === length ? numberWords.exactly(words, language) : undefined;
      return value === undefined ? [] : { is: "number" as const, start, end: start + length, value, spelled: true };
    }),
  );
  const runs: NumberMark[][] = [];
  for (const part of longestSpans([...digitMarks(tokens, language), ...spelled])) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    if (run && last && continues(last, part, tokens[part.start]?.script === "kanji")) run.push(part);
    else runs.push([part]);
  }
  return runs.flatMap((run) => {
    const [first, last] = [run[0], run.at(-1)];
    return first && last ? { ...first, end: last.end, value: total(run) } : [];
  });
}
