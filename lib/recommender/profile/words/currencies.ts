const DOLLARS = ["USD", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD"];
const PESOS = ["MXN", "ARS", "CLP", "COP", "UYU", "DOP", "PHP"];

/** Words and signs for money in any language, with the currencies that each may mean, likeliest first. */
export const CURRENCY_WORDS: readonly (readonly [words: string, codes: readonly string[]])[] = [
  ["$", [...DOLLARS, ...PESOS]],
  ["dollar(/s), buck(/s), dólar(/es), ドル, доллар(/а/ов/ы), бакс(/а/ов)", DOLLARS],
  ["US$, $US, US dollars, usd, 米ドル", ["USD"]],
  ["C$, $CA, CA$, Canadian dollars, dollars canadiens, cad", ["CAD"]],
  ["AU$, Australian dollars, aud", ["AUD"]],
  ["NZ$, nzd", ["NZD"]],
  ["HK$, hkd", ["HKD"]],
  ["R$, reais, brl", ["BRL"]],
  ["MX$, pesos mexicanos, mxn", ["MXN"]],
  ["peso(/s)", PESOS],
  ["€, euro(/s), eur, balles, pavos, ユーロ, евро", ["EUR"]],
  ["£, £GB, pound(/s), quid, gbp, livres sterling, libras, Pfund, ポンド, фунт(/а/ов)", ["GBP"]],
  ["¥", ["JPY", "CNY"]],
  ["円, yen(/s/es), jpy, иен(/а/ы), йен", ["JPY"]],
  ["yuan, rmb, cny, юан(ь/я/ей)", ["CNY"]],
  ["₽, руб(/ль/ля/лей/ли), р, rub, r(u/ou)ble(/s), Rubel, rublos, ルーブル", ["RUB"]],
  ["₴, грн, грив(на/ны/ен)", ["UAH"]],
  ["₸, тенге", ["KZT"]],
  ["₹, rupee(/s), rs, inr", ["INR", "PKR", "LKR", "NPR"]],
  ["₩, krw, ウォン", ["KRW"]],
  ["franc(/s), Franken, chf", ["CHF", "XOF", "XAF", "XPF"]],
  ["kr, kron(a/or/er/en)", ["SEK", "NOK", "DKK", "ISK"]],
  ["zł, zloty, pln", ["PLN"]],
  ["₺, lira", ["TRY"]],
  ["₪, shekel(/s)", ["ILS"]],
  ["dirham(/s), aed", ["AED", "MAD"]],
  ["dinar(/s), kwd", ["KWD", "BHD", "JOD", "TND", "DZD", "IQD", "RSD"]],
];
