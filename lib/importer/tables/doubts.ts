import type { Doubt } from "@/lib/contracts/import";
import type { DraftVariant } from "../draft";
import { parsePrice } from "../values/price";
import { readFlag, readPublished, readStock } from "../values/words";

/** Whether a cell would change the price of what its row puts on sale, or take that off sale, or put it back. */
type Matters = (cell: string, variant: DraftVariant) => boolean;

export interface Suspicion {
  doubt: Doubt;
  matters: Matters;
}

/** Any of these stems at the start of a word; with `~`, inside one too, as German and Japanese need. */
function stems(list: string): RegExp {
  const patterns = list
    .split("|")
    .map((stem) => (stem.startsWith("~") ? stem.slice(1) : `(?<!\\p{L})${stem}`).replace(/\.$/, "(?!\\p{L})"));
  return new RegExp(patterns.join("|"), "u");
}

const PRICE = stems(
  "~price|prix|~preis|precio|prezzo|preço|~prijs|~pris.|cena|fiyat|hinta|tarif|цен[аы]|ціна|стоимость|~価格|~値段|~价|retail|ttc.|pvp.|vk.|brutto|gross.|surcharge|aufpreis|supplément|наценка",
);
const DISCOUNT = stems(
  "~discount|disc.|off.|now.|sale.|promo|special|offer|deal.|markdown|reduc|réduc|remise|solde|~rabat|angebot|aktion|nachlass|descuento|dto.|oferta|rebaja|sconto|desconto|korting|indirim|скидк|знижк|акци|~割引|~値引|~セール|~折",
);
const SHOWN = stems(
  "~visib|~publi|activ|actif|~aktiv|attiv|ativo|enabled|~status|statut|state.|estado|stato|état|online|en ligne|live.|listed|show|display|web.|website|sellable|saleable|for sale|en vente|im verkauf|a la venta|mostrar|purchasable|sichtbar|veröffentl|anzeigen|zichtbaar|видим|опубликов|актив|статус|показ|~公開|~表示|~販売状",
);
const GONE = stems(
  "hid[de]|archiv|delet|discontinu|disabled|inactiv|inaktiv|unpublish|draft|private|retired|masqué|caché|supprimé|versteckt|gelöscht|oculto|descatalog|скрыт|архив|удал|~非公開|~非表示|~廃番",
);
const STOCK = stems(
  "~stock|invent|qty|quant|avail|on hand|units|left.|remaining|~bestand|~lager|verfügbar|lieferbar|menge|dispon|existenc|cantidad|giacenz|estoque|voorraad|остат|наличи|наявн|количеств|кол во|склад|~在庫|~库存",
);
const SOLD_OUT = stems(
  "sold ?out|sold ?$|out of stock|oos.|unavailable|épuisé|rupture|ausverkauft|agotado|esaurito|распродан|~売り切れ|~完売",
);
const TRACKED = stems("track|manage|suivi|gestion|verwalt|учет|учёт");
const SELLS_AT_ZERO = stems(
  "back ?order|pre ?order|continue selling|oversell|unlimited|précommande|vorbestell|предзаказ",
);
const PERIOD = stems(
  "date|start|end|from.|until|expir|valid|début|fin.|beginn|bis.|datum|fecha|hasta|дата|~終了|~開始",
);
const PARENT = stems(
  "parent|master|variant of|group id|group code|group sku|item group|eltern|vater|übergeordnet|hauptartikel|padre|père|genitore|родител|~親",
);

/** Headings with one of the words above that are about something else. */
const OTHER_MATTER = stems(
  "categor|catégor|kategor|категор|date|datum|fecha|дата|time.|review|rating|ship|deliver|postage|freight|versand|livraison|envío|доставк|~送料|weight|featured|home ?page|image|photo|seo.|meta.",
);
const OTHER_AMOUNT = stems(
  "cost|coût|coste|costo|kosten|wholesale|trade.|purchase|buy|suppl[iy]|vendor|einkauf|ek.|achat|compra|acquisto|закуп|опт|себестоим|~原価|~仕入|~卸|margin|profit|total|per.|unit price|grundpreis|net.|netto|ht.|ex.|excl|exkl|without|~税抜|min|max|msrp|rrp.|uvp.|id.|code|count|rank",
);
const OTHER_COUNT = stems(
  "min|max|low.|alert|threshold|reorder|safety|sold.|order|incoming|pending|reserved|committed|pack|per.|step|increment|id.|code|location|value|mindest|meldebestand",
);

/** Values that mean the same under any heading, such as that of a badge. */
const SOLD_OUT_VALUE =
  /^[¡ ]*(?:sold.?out|out.?of.?stock|discontinued|coming soon|[ée]puis[ée]e?|rupture de stock|ausverkauft|agotad[oa]|sin stock|pr[óo]ximamente|esaurit[oa]|esgotad[oa]|uitverkocht|нет в наличии|распродано|売り切れ|在庫切れ|完売)[ !]*$/i;
const HIDDEN_VALUE =
  /^(?:draft|archived|unpublished|brouillon|entwurf|borrador|bozza|rascunho|черновик|下書き|非公開)$/i;

const amountIn = (text: string | undefined): number => Number(parsePrice(text ?? "")?.amount ?? NaN);
const isOnSale = ({ hidden, stock }: DraftVariant): boolean => !hidden && stock !== 0;

const isOtherPrice: Matters = (cell, { price, salePrice, hidden }) =>
  !hidden && amountIn(cell) > 0 && amountIn(cell) !== amountIn(price) && amountIn(cell) !== amountIn(salePrice);
const isDiscount: Matters = (cell, variant) =>
  /^[-−]?[\d.,]+ ?%/.test(cell)
    ? !variant.hidden && /[1-9]/.test(cell)
    : isOtherPrice(cell.replace(/^[-−]/, ""), variant);

/**
 * What a column that is not read may hold, by its heading. Only its values can then show that it matters.
 * @param isPriceChosen The merchant has named the price column, so other prices are no longer in question.
 */
export function suspicionsOf(heading: string, isPriceChosen: boolean): Suspicion[] {
  const words = heading
    .normalize("NFKC")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ");
  const says = (pattern: RegExp, unless?: RegExp): boolean => pattern.test(words) && !unless?.test(words);
  // A sale that is read without its dates would never end.
  if (says(DISCOUNT) && says(PERIOD))
    return [{ doubt: "discount", matters: (cell, { salePrice }) => amountIn(salePrice) > 0 && /[1-9]/.test(cell) }];
  if (says(OTHER_MATTER)) return [];
  const saysYes: Matters = (cell, variant) => isOnSale(variant) && readFlag(cell) === true;
  const candidates: [boolean, Doubt, Matters][] = [
    [says(PARENT), "parent", (cell, { sku }) => !/^(?:0|-|null|none|false|no)$/i.test(cell) && cell !== sku],
    [
      says(DISCOUNT, OTHER_AMOUNT) && !says(SHOWN),
      "discount",
      (cell, variant) => (cell !== "1" || says(PRICE)) && isDiscount(cell, variant),
    ],
    [says(PRICE, OTHER_AMOUNT) && !isPriceChosen, "price", isOtherPrice],
    [says(SOLD_OUT), "stock", saysYes],
    [says(SELLS_AT_ZERO), "stock", (cell, { hidden, stock }) => !hidden && stock === 0 && readFlag(cell) === true],
    [
      says(STOCK) && says(TRACKED),
      "stock",
      (cell, { hidden, stock }) => !hidden && stock === 0 && readStock(cell) === 0,
    ],
    [
      says(STOCK, OTHER_COUNT) && ![SOLD_OUT, TRACKED, SELLS_AT_ZERO].some((other) => says(other)),
      "stock",
      differsInStock,
    ],
    [says(GONE), "visibility", saysYes],
    [
      says(SHOWN, /tax|price|order|sort|position/) && !says(GONE),
      "visibility",
      (cell, variant) => isOnSale(variant) && isOff(cell),
    ],
    // Whatever its heading, an amount of money is a price, and "sold out" or "draft" says what it says.
    [
      !says(OTHER_AMOUNT) && !says(/tax|vat|fee|deposit|value/) && !isPriceChosen,
      "price",
      (cell, variant) => /\p{Sc}/u.test(cell) && isOtherPrice(cell, variant),
    ],
    [true, "stock", (cell, variant) => isOnSale(variant) && SOLD_OUT_VALUE.test(cell)],
    [true, "visibility", (cell, variant) => isOnSale(variant) && HIDDEN_VALUE.test(cell)],
  ];
  return candidates.flatMap(([applies, doubt, matters]) => (applies ? { doubt, matters } : []));
}

/** A sale price that is above the price suggests that the price is a cost, or lacks its tax. */
export function isAbovePrice({ price, salePrice }: DraftVariant): boolean | undefined {
  return amountIn(salePrice) > 0 ? amountIn(salePrice) > amountIn(price) : undefined;
}

function differsInStock(cell: string, { hidden, stock }: DraftVariant): boolean {
  const other = readStock(cell);
  return !hidden && other !== undefined && (other === 0) !== (stock === 0);
}

function isOff(cell: string): boolean {
  return readPublished(cell) === false || readStock(cell) === 0 || /^(?:not|non|nicht|no) /i.test(cell);
}
