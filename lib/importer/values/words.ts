import type { Cut, Delivery, StockCount } from "@/lib/contracts/product";
import { KEPT } from "../limits";
import { parseNumber } from "./price";
import { keyOf, keysOf } from "./text";

/** Reads a cell, or gives undefined if it does not understand it. */
export type CellReader<Value> = (cell: string) => Value | undefined;

function vocabulary<Value>(...meanings: [Value, string][]): CellReader<Value> {
  const words = new Map(
    meanings.flatMap(([value, list]) => list.split("|").map((word) => [wordKey(word), value] as const)),
  );
  return (cell) => (cell ? words.get(wordKey(cell)) : undefined);
}

/** A tick or a cross has no letters, and is its own key. */
function wordKey(text: string): string {
  const word = text.replace(/^(\d)[.,]0+$/, "$1").replace(/\uFE0F|^https?:\/\/schema\.org\//g, "");
  return keyOf(word) || word;
}

// Spreadsheets translate TRUE and FALSE when they save a file.
const YES =
  "1|true|yes|y|x|on|oui|vrai|ja|wahr|waar|sí|verdadero|vero|sim|verdadeiro|tak|prawda|sant|да|истина|так|はい|是|✓|✔|✅|☑|○|◯|〇|◎";
const NO =
  "0|false|no|n|off|non|faux|nein|falsch|nee|onwaar|falso|não|nie|fałsz|nej|falskt|нет|ложь|ні|いいえ|否|✗|✘|✕|✖|×|❌";
const IN_STOCK =
  "in stock|limited stock|available|available for order|limited availability|low stock|preorder|backorder|on backorder|" +
  "en stock|disponible|auf lager|lieferbar|verfügbar|vorrätig|disponibile|disponível|em estoque|op voorraad|dostępny|" +
  "в наличии|есть|под заказ|в наявності|在庫あり|あり|有货";
const SOLD_OUT =
  "out of stock|sold out|mark as sold|sold|unavailable|not available|not in stock|no stock|none|discontinued|coming soon|épuisé|épuisée|rupture|" +
  "rupture de stock|en rupture|indisponible|vendu|ausverkauft|nicht lieferbar|nicht verfügbar|nicht auf lager|" +
  "nicht vorrätig|agotado|agotada|próximamente|sin stock|no disponible|esaurito|esaurita|non disponibile|esgotado|esgotada|indisponível|uitverkocht|" +
  "niedostępny|brak|нет в наличии|распродано|немає в наявності|在庫なし|在庫切れ|売り切れ|完売|品切れ|なし|缺货";

export const readFlag = vocabulary([true, YES], [false, NO]);
const readInStockWord = vocabulary([true, `${YES}|${IN_STOCK}`], [false, `${NO}|${SOLD_OUT}`]);
/** Long enough not to be part of another word. */
const SOLD_OUT_PHRASES = keysOf(SOLD_OUT).filter((key) => key.length > (/^[a-z]+$/.test(key) ? 5 : 2));

/** Of "3-5 days" the later, so that no arrival is promised too early. */
export function readDays(cell: string): number | undefined {
  const count = readCount(cell.replace(/^\d+\s*(?:[-–~]|to)\s*/, ""));
  const days = count !== undefined && /week|woche|semain|semana|недел|週/i.test(cell) ? count * 5 : count;
  return days !== undefined && days <= 1000 ? days : undefined;
}

/** Knows "Temporarily out of stock" too. A sentence with "in stock" in it may mean either, so that is not sought. */
export function readInStock(cell: string): boolean | undefined {
  const said = readInStockWord(cell) ?? readInStockWord(cell.replace(/\(.*/s, "").trim());
  if (said !== undefined || !cell) return said;
  const key = keyOf(cell);
  return SOLD_OUT_PHRASES.some((phrase) => key.includes(phrase)) ? false : undefined;
}

/** Words for what can be ordered although the shop does not have it yet. */
export const saysBackordered = vocabulary([
  true,
  "preorder|backorder|on backorder|available for order|presale|précommande|sur commande|vorbestellung|vorbestellbar|" +
    "preventa|bajo pedido|preordine|под заказ|предзаказ|під замовлення|予約|予約受付中|お取り寄せ",
]);

const readStatus = vocabulary(
  [
    true,
    `${YES}|active|published|publish|visible|live|enabled|online|public|actif|publié|aktiv|veröffentlicht|activo|` +
      "publicado|attivo|pubblicato|ativo|actief|активен|активный|опубликован|опубликовано|公開|販売中",
  ],
  [
    false,
    `${NO}|draft|hidden|archived|unlisted|unpublished|inactive|disabled|private|pending|offline|deleted|trash|` +
      "not visible|staging|not published|not active|deactivated|expired|paused|retired|désactivé|deaktiviert|" +
      "brouillon|masqué|inactif|archivé|entwurf|inaktiv|versteckt|archiviert|borrador|oculto|" +
      "inactivo|bozza|nascosto|rascunho|inativo|concept|черновик|скрыт|скрыто|неактивен|非公開|下書き",
  ],
);

export function readPublished(cell: string): boolean | undefined {
  return cell === "-1" ? false : readStatus(cell);
}

const readStockWord = vocabulary<StockCount>(
  ["unlimited", "unlimited|infinite|made to order|illimité|unbegrenzt|ilimitado|illimitato|неограниченно|無制限"],
  ["unknown", "unknown|n/a"],
);

/** A whole number, as in "12", "12.0", "1,200", "12 pcs" or "8+". "-2", "(2)" and "2-" give 0. */
export function readCount(cell: string): number | undefined {
  if (cell.length > KEPT.label) return undefined;
  const [, minus, digits = ""] =
    /^>?\s*([-−(])?(\d(?:[\d., ]*\d)?(?:e\+?\d+)?)\D{0,20}$/i.exec(cell.normalize("NFKC")) ?? [];
  const number = parseNumber(digits);
  if (!number) return undefined;
  const count = Math.floor(Number(number.ambiguous ? number.amount.replace(".", "") : number.amount));
  return minus || /^\d+[-−]$/.test(cell) ? 0 : Math.min(count, 1_000_000_000);
}

export function readStock(cell: string): StockCount | undefined {
  if (cell === "∞") return "unlimited";
  // Under "Quantity", 0.75 l is the size of the bottle.
  if (/^0[.,]\d*[1-9]\d*\s*\p{L}/u.test(cell)) return undefined;
  const counted = /^(?:only|in stock)\s*[(:]?\s*(?=\d+(?:\)|$| left| available))/i;
  return (
    readCount(cell.replace(counted, "")) ?? readStockWord(cell) ?? stockOf(saysBackordered(cell) ?? readInStock(cell))
  );
}

/** The count behind a bare "in stock" or "sold out". */
export function stockOf(inStock: boolean | undefined): StockCount | undefined {
  if (inStock === undefined) return undefined;
  return inStock ? "unknown" : 0;
}

export const readDelivery = vocabulary<Delivery>(
  ["digital", "digital|download|downloadable|virtual|email|online|numérique|digitale|цифровой|デジタル"],
  ["physical", "physical|shipped|shipping|post|physique|physisch|físico|fisico|физический|配送"],
);

export const readGender = vocabulary<Cut | null>(
  ["female", "female|f|women|womens|woman|ladies|girls|girl|femme|damen|weiblich|mujer|donna|женский|レディース|女性"],
  ["male", "male|m|men|mens|man|boys|boy|homme|herren|männlich|hombre|uomo|мужской|メンズ|男性"],
  [null, "unisex|any|all|both|other|none|kids|mixte|unisexe|унисекс|ユニセックス|男女兼用"],
);

export const saysNone = vocabulary([true, "none|no|aucun|aucune|keine|ninguno|nessuno|nenhum|geen|нет|なし"]);
export const saysUnknown = vocabulary([
  true,
  "unknown|n/a|tbd|tbc|null|inconnu|unbekannt|desconocido|неизвестно|不明|?|??|???|-|--|–|—",
]);
