import { currencyDigits } from "@/lib/contracts/currencies";
import type { DecimalMark } from "@/lib/contracts/import";
import { MAX_PRICE, toMinor } from "@/lib/contracts/money";
import { type CurrencySign, currencySign } from "./currency-signs";

interface WrittenNumber {
  /** Plain decimal text. For an ambiguous number, its reading with the mark as a decimal one. */
  amount: string;
  /** The decimal mark that the number proves, or would have if it is ambiguous. */
  mark?: DecimalMark;
  /** Like `1,234`: one mark, before exactly three digits. */
  ambiguous?: boolean;
}

export interface WrittenPrice extends WrittenNumber {
  sign?: CurrencySign;
}

/** How one file writes its prices. */
export interface PriceStyle {
  currency: string;
  mark?: DecimalMark;
  /** The merchant named the mark; otherwise other prices only suggest it. */
  markIsGiven: boolean;
}

export type PriceFault = "no_price" | "zero_price" | "unreadable_price" | "ambiguous_price" | "other_currency";

const FREE = /^(?:free|gratis|gratuit|gratuito|kostenlos|бесплатно|無料)\W*$/i;
const REMARK = /\(?(?:税込み?|\bttc\b|\beach\b|\binc?k?l?\.? ?(?:vat|mwst|tax|gst)\b\.?)\)?|[/:]-$/gi;
const PARTS = /^(\D*?)([.,]?\d(?:[\d.,'’ ]*\d)?(?:e[+-]?\d{1,2})?)(\D*)$/i;
const GROUPED = /^[1-9]\d{0,2}([.,'’ ])(?:\d{3}\1)*\d{3}$|^[1-9]\d?(,)(?:\d\d,)+\d{3}$/;
const LONGEST_PRICE = 60;

/** Takes a price apart, or gives undefined if the text is anything but one amount with at most its currency. */
export function parsePrice(text: string): WrittenPrice | undefined {
  if (text.length > LONGEST_PRICE) return undefined;
  if (/^\d+(?:\.\d\d?)?$/.test(text)) return { amount: text, mark: text.includes(".") ? "." : undefined };
  if (FREE.test(text)) return { amount: "0" };
  const tidy = westernDigits(text.normalize("NFKC"))
    .replace(REMARK, "")
    .replace(/(?<=\d[.,])[-–—]{1,2}/, "00")
    .replace(/^(\d+)€(\d\d)$/, "$1,$2€")
    .replace(/(?<=[\p{L}/₹])\.(?=\d)/u, " ")
    .replace(/\p{Cf}/gu, "");
  const [, before = "", digits = "", after = ""] = PARTS.exec(tidy.trim()) ?? [];
  const number = parseNumber(digits);
  const signs = [before, after].filter((side) => side.trim()).map(currencySign);
  if (!number || signs.includes(undefined)) return undefined;
  return { ...number, sign: signs.findLast((sign) => sign?.names) ?? signs[0] };
}

export function parseNumber(digits: string): WrittenNumber | undefined {
  if (/^\d+(?:[.,]\d+)?e/i.test(digits)) return { amount: digits.toLowerCase().replace(",", ".") };
  if (/^\d+$/.test(digits)) return { amount: digits };
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) {
    return { amount: digits.replace(",", "."), mark: digits.includes(",") ? "," : ".", ambiguous: true };
  }
  if (GROUPED.test(digits)) {
    const mark = digits.includes(",") ? "." : digits.includes(".") ? "," : undefined;
    return { amount: digits.replace(/\D/g, ""), mark };
  }
  const [, whole = "", mark, fraction] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  if (!mark || whole.includes(mark) || !(/^\d*$/.test(whole) || GROUPED.test(whole))) return undefined;
  return { amount: `${whole.replace(/\D/g, "") || "0"}.${fraction}`, mark: mark as DecimalMark };
}

/** Text for a number from JSON or a workbook, which is exact and so must not look like the ambiguous `1.234`. */
export function exactNumber(digits: string): string {
  return /^[1-9]\d{0,2}\.\d{3}$/.test(digits) ? `${digits}0` : digits;
}

/** Minor units, or why there are none. `currency` is what a column beside the price says. */
export function readPrice(text: string, currency: string | undefined, style: PriceStyle): bigint | PriceFault {
  if (!text) return "no_price";
  const price = parsePrice(text);
  if (!price) return "unreadable_price";
  if (Number(price.amount) === 0) return "zero_price";
  const inOther = currency && !currencySign(currency)?.fits.includes(style.currency);
  if (inOther || price.sign?.fits.includes(style.currency) === false) return "other_currency";
  const amount = price.ambiguous ? settle(price, style) : price.amount;
  if (amount === undefined) return "ambiguous_price";
  const minor = toMinor(amount, style.currency);
  if (minor > MAX_PRICE) return "unreadable_price";
  return minor === 0n ? "zero_price" : minor;
}

function settle({ amount, mark }: WrittenNumber, style: PriceStyle): string | undefined {
  const digits = currencyDigits(style.currency);
  const thousands = amount.replace(".", "");
  if (!style.mark) {
    if (digits === 0) return thousands;
    return digits >= 3 && mark === "." ? amount : undefined;
  }
  if (style.mark !== mark) return thousands;
  // Beside "12,50", "1,299" is as likely a slip for 1299 as a price in tenths of a cent.
  const fitsCurrency = /^0*$/.test(amount.slice(-3).slice(digits));
  return style.markIsGiven || fitsCurrency ? amount : undefined;
}

function westernDigits(text: string): string {
  return text
    .replace(/[\u0660-\u0669\u06F0-\u06F9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll("\u066B", ".")
    .replaceAll("\u066C", ",");
}
