import { toMoney } from "@/lib/contracts/money";

/** A trimmed field of a form or a query; empty if it is missing. */
export function field(fields: URLSearchParams, name: string): string {
  return (fields.get(name) ?? "").replaceAll("\0", "").replaceAll("\r\n", "\n").trim();
}

/** The field's value if it is one of the choices. */
export function choice<Choice extends string>(
  fields: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((known) => known === fields.get(name));
}

/** Takes either decimal mark. Undefined if it is blank, and `NaN` if it is no number or, like "1,000", could be two. */
export function numberIn(text: string | undefined): number | undefined {
  const typed = text?.normalize("NFKC").trim();
  if (!typed) return undefined;
  return /^[1-9]\d{0,2},\d{3}$/.test(typed) ? NaN : Number(typed.replace(",", "."));
}

/** The same for money, where "1.000" is in doubt too, and no part is smaller than the currency's least coin. */
export function amountIn(text: string | undefined, currency: string): number | undefined {
  const amount = numberIn(text);
  if (!amount) return amount;
  const least = toMoney(1n, currency).amount;
  const isInDoubt = least > 0.001 && /\.\d{3}/.test(text ?? "");
  return isInDoubt || Math.abs(amount / least - Math.round(amount / least)) > 1e-4 ? NaN : amount;
}

export function commaList(text: string): string[] {
  return text
    .split(/[,、，;\n]/)
    .map((item) => item.trim())
    .filter(Boolean);
}
