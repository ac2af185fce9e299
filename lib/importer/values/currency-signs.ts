import { isCurrency } from "@/lib/contracts/currencies";
import { normalised } from "./text";

/** What a price says of its currency: `names` if it leaves no real doubt, and every currency that it `fits`. */
export interface CurrencySign {
  names?: string;
  fits: readonly string[];
  /** For messages: the currency that it names, or else the sign itself. */
  label: string;
}

// The first currency is the one that the sign names; others follow where a merchant may say that it means theirs.
const CLEAR_SIGNS = {
  "€|euro|euros|евро": "EUR",
  "£": "GBP EGP FKP GIP LBP SHP SSP SYP",
  us$: "USD",
  "ca$|c$|can$": "CAD NIO",
  "a$|au$": "AUD",
  nz$: "NZD",
  hk$: "HKD",
  "s$|sg$": "SGD",
  mx$: "MXN",
  nt$: "TWD",
  r$: "BRL",
  "円|yen|jp¥": "JPY",
  "rmb|cn¥": "CNY",
  "₽|rur|руб|рублей|р": "RUB BYN",
  "₴|грн": "UAH",
  "₹": "INR",
  "₩|원": "KRW",
  "₺|tl": "TRY",
  "₪": "ILS",
  "฿|บาท": "THB",
  "₫|đ|vnđ": "VND",
  "₱": "PHP",
  "₦": "NGN",
  "₸|тг": "KZT",
  "₾": "GEL",
  "৳|tk": "BDT",
  "zł|zl": "PLN",
  "kč|kc": "CZK",
  ft: "HUF",
  lei: "RON MDL",
  лв: "BGN",
  rp: "IDR",
  rm: "MYR",
  ksh: "KES",
  "s/": "PEN",
  "د.إ": "AED",
  "ر.س": "SAR",
};

const SHARED_SIGNS = {
  "$|dollar|dollars|pesos":
    "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP CUP BRL BBD BMD BND BSD BZD FJD GYD JMD KYD LRD NAD SBD SRD TTD XCD",
  "¥|元": "JPY CNY TWD",
  kr: "SEK NOK DKK ISK",
  "fr|sfr|f|cfa|fcfa": "CHF XAF XOF XPF",
  rs: "INR PKR LKR NPR MUR SCR",
  r: "ZAR",
  "dh|dhs": "MAD AED",
};

function signs(table: Record<string, string>, clear: boolean): [string, CurrencySign][] {
  return Object.entries(table).flatMap(([spellings, codes]) => {
    const fits = codes.split(" ");
    return spellings
      .split("|")
      .map((sign): [string, CurrencySign] => [
        sign,
        { names: clear ? fits[0] : undefined, fits, label: (clear && fits[0]) || sign },
      ]);
  });
}

const SIGNS = new Map([...signs(CLEAR_SIGNS, true), ...signs(SHARED_SIGNS, false)]);

/** Reads `USD`, `€`, `руб.` or `$ CAD`. Undefined for anything that is no currency. */
export function currencySign(text: string): CurrencySign | undefined {
  const sign = normalised(text, "NFKC")
    .toLowerCase()
    .replace(/\s|\.$/g, "");
  const code = sign.replace(/\p{Sc}/u, "").toUpperCase();
  if (isCurrency(code)) return { names: code, fits: [code], label: code };
  return SIGNS.get(sign === "$us" ? "us$" : sign);
}
