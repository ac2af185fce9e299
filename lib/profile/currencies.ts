const DOLLARS = ["USD", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD"];
const PESOS = ["MXN", "ARS", "CLP", "COP", "UYU", "DOP", "PHP"];

/** The currencies that one word or sign may mean, likeliest first. */
export const CURRENCY_FAMILIES: Record<string, string[]> = {
  dollar: DOLLARS,
  dollarSign: [...DOLLARS, ...PESOS],
  peso: PESOS,
  pound: ["GBP", "EGP", "LBP"],
  yenSign: ["JPY", "CNY"],
  rupee: ["INR", "PKR", "LKR", "NPR"],
  franc: ["CHF", "XOF", "XAF", "XPF"],
  krona: ["SEK", "NOK", "DKK", "ISK"],
  dirham: ["AED", "MAD"],
  dinar: ["KWD", "BHD", "JOD", "TND", "DZD", "IQD", "RSD"],
};

/** Signs and codes, which belong to no one language. */
export const CURRENCY_SIGNS: Record<string, string> = {
  dollarSign: "$",
  USD: "US$, $US, usd",
  CAD: "C$, $CA, CA$, cad",
  AUD: "AU$, aud",
  NZD: "NZ$, nzd",
  HKD: "HK$, hkd",
  BRL: "R$, brl",
  MXN: "MX$, mxn",
  EUR: "€, eur",
  GBP: "£, £GB, gbp",
  yenSign: "¥",
  JPY: "jpy",
  CNY: "rmb, cny",
  RUB: "₽, rub",
  UAH: "₴",
  KZT: "₸",
  rupee: "₹, rs, inr",
  KRW: "₩, krw",
  CHF: "chf",
  krona: "kr",
  PLN: "zł, pln",
  TRY: "₺",
  ILS: "₪",
  AED: "aed",
  KWD: "kwd",
};
