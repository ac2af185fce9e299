import type { Row } from "../syntax/table";
import { parsePrice } from "../values/price";
import { type Columns, type Header, cellAt, headerNames } from "./columns";

// WooCommerce translates its headers, but neither their order nor the values below them.
const NAMES = {
  id: "ID|Identifiant|Kimlik|Azonosító|ИД",
  type: "Type|Typ|Tipo|Тип|Rodzaj|Tür|タイプ|类型",
  sku: "SKU|UGS|Artikelnummer|Артикул|COD|REF|Stok kodu (SKU)|商品コード",
  title: "Name|Nom|Nombre|Nome|Naam|Nazwa|Namn|Navn|Имя|Название|Ім'я|Назва|İsim|名前|名称|Title|Product name",
  published: "Published|Publié|Veröffentlicht|Publicado|Pubblicato|Gepubliceerd|Opublikowano|Опубликован|公開済み",
  visibility: "Visibility in catalog|Visibility in catalogue",
  summary:
    "Short description|Description courte|Kurzbeschreibung|Descripción corta|Breve descrizione|Descrição curta|" +
    "Korte beschrijving|Krótki opis|Короткое описание|Краткое описание|簡単な説明",
  description: "Description|Beschreibung|Descripción|Descrizione|Descrição|Beschrijving|Opis|Описание|Опис|説明",
  saleStarts: "Date sale price starts|Date de début de promo",
  saleEnds: "Date sale price ends|Date de fin de promo",
  taxStatus: "Tax status",
  in_stock:
    "In stock?|En stock ?|Vorrätig?|¿En inventario?|¿Existencias?|¿En stock?|Em estoque?|Em stock?|Op voorraad?|W magazynie?|В наличии?|在庫あり?",
  stock: "Stock|Bestand|Lagerbestand|Inventario|Magazzino|Estoque|Voorraad|Stan magazynowy|Запасы|Остатки|在庫",
  backorders: "Backorders allowed?|Autoriser les commandes de produits en rupture ?|Lieferrückstände erlaubt?",
  sale_price:
    "Sale price|Tarif promo|Prix promo|Angebotspreis|Precio rebajado|Precio de oferta|Prezzo in offerta|Prezzo scontato|" +
    "Preço promocional|Actieprijs|Aanbiedingsprijs|Cena promocyjna|Reapris|Tilbudspris|Акционная цена|Цена распродажи|" +
    "Ціна зі знижкою|İndirimli satış fiyatı|セール価格|促销价格",
  price:
    "Regular price|Tarif régulier|Prix régulier|Regulärer Preis|Normaler Preis|Precio normal|Precio regular|Prezzo di listino|" +
    "Preço normal|Preço|Reguliere prijs|Normale prijs|Cena|Ordinarie pris|Normalpris|Базовая цена|Обычная цена|" +
    "Звичайна ціна|Normal fiyat|標準価格|通常価格|常规售价|Price",
  category:
    "Categories|Catégories|Kategorien|Categorías|Categorie|Categorieën|Kategorie|Kategorier|Категории|Категорії|カテゴリー",
  tags: "Tags|Étiquettes|Schlagwörter|Etiquetas|Tag|Tagi|Метки|Теги|タグ",
  image: "Images|Bilder|Imágenes|Immagine|Immagini|Imagens|Afbeeldingen|Obrazki|Изображения|Зображення|画像",
  parent: "Parent|Übergeordnetes Produkt|Superior|Genitore|Ascendente|Hoofd|Nadrzędny|Родительский|親",
  vendor: "Brands|Marques|Marken|Marcas|Marchi|Merken|Бренды",
};
const HEADERS = headerNames(NAMES);

export type WooField = keyof typeof NAMES;
export type WooColumns = Columns<WooField>;

const TYPE =
  /^(?:simple|variable|variation|grouped|external|bundle|composite|booking|(?:variable-)?subscription\w*)(?:, ?\w+)*$/i;
const FLAG = /^(?:-?1|0|true|false)$/i;

/** What the first rows hold in each column. */
class Sample {
  constructor(
    private readonly header: Header,
    readonly rows: Row[],
  ) {}

  values(column: number | undefined): string[] {
    return this.rows.map((row) => cellAt(row, column)).filter(Boolean);
  }

  /** Whether nearly all values are of a kind, since one damaged row should not hide a column. A blank column fits any. */
  fits(column: number, kind: { test(value: string): boolean }): boolean {
    const values = this.values(column);
    return (
      column >= 0 &&
      column < this.header.names.length &&
      values.filter((value) => kind.test(value)).length >= values.length * 0.8
    );
  }

  find(kind: RegExp, from = 0): number | undefined {
    const found = this.header.names.findIndex(
      (_, at) => at >= from && this.values(at).length > 0 && this.fits(at, kind),
    );
    return found < 0 ? undefined : found;
  }
}

/** WooCommerce's columns by their words, else by their values and order; undefined if the table is not WooCommerce's. */
export function wooColumns(header: Header, rows: Row[]): WooColumns | undefined {
  const sample = new Sample(header, rows);
  const columns = header.find(HEADERS);
  const type = sample.find(TYPE);
  const visibility = sample.find(/^(?:visible|catalog|search|hidden)$/i);
  const hasOwnWords = header.has(
    "Regular price",
    "Visibility in catalog|Is featured?|In stock?|Attribute 1 name|Tax status",
  );
  const hasOwnValues =
    type !== undefined && (visibility !== undefined || Object.keys(columns).length >= 4 || type === 1);
  if (
    !hasOwnValues &&
    !(hasOwnWords && header.has(NAMES.visibility + "|Is featured?|Attribute 1 name|Short description"))
  )
    return undefined;

  const guess = (field: WooField, column: number | undefined, kind = { test: (_: string) => true }): void => {
    if (column === undefined || Object.values(columns).includes(column) || !sample.fits(column, kind)) return;
    columns[field] ??= column;
  };
  if (type !== undefined) columns.type = type;
  guess("visibility", visibility);
  guess("taxStatus", sample.find(/^(?:taxable|shipping|none)$/i));
  guess("image", sample.find(/^https?:\/\/[^ ]+\.(?:jpe?g|png|webp|gif|avif)\b/i));
  guessOpening(columns, sample, guess);
  guessStock(columns, sample, guess);
  guessPrices(columns, header, sample, guess);
  guess("parent", parentColumn(columns, header, sample));
  return columns;
}

type Guess = (field: WooField, column: number | undefined, kind?: { test(value: string): boolean }) => void;

/** ID, type, SKU, (GTIN,) name, published, featured, visibility, short description, description. */
function guessOpening({ type, visibility }: WooColumns, sample: Sample, guess: Guess): void {
  if (type === undefined) return;
  guess("id", type - 1, /^\d+$/);
  const published = sample.find(FLAG, type + 2);
  if (published !== undefined && published <= type + 4) {
    guess("title", published - 1);
    guess("published", published);
    guess("sku", type + 1);
  }
  if (visibility === undefined) return;
  guess("summary", visibility + 1, /\p{L}/u);
  guess("description", visibility + 2, /\p{L}/u);
}

/** Sale starts, sale ends, tax status, tax class, in stock, stock, (low stock,) backorders. */
function guessStock(columns: WooColumns, sample: Sample, guess: Guess): void {
  const { taxStatus } = columns;
  if (taxStatus !== undefined) {
    guess("saleStarts", taxStatus - 2, /^[\d :./-]+$/);
    guess("saleEnds", taxStatus - 1, /^[\d :./-]+$/);
    guess("in_stock", taxStatus + 2, /^(?:1|0|backorder)$/i);
  }
  if (taxStatus === undefined || columns.in_stock !== taxStatus + 2) return;
  guess("stock", taxStatus + 3, /^(?:-?\d+|parent)$/i);
  const isAlwaysFilled = (column: number): boolean =>
    sample.values(column).length === sample.values(columns.in_stock).length;
  guess("backorders", [taxStatus + 4, taxStatus + 5].find(isAlwaysFilled), /^(?:1|0|notify)$/i);
}

/** Height, reviews, note, sale price, regular price, categories, tags, shipping class, images. */
function guessPrices(columns: WooColumns, header: Header, sample: Sample, guess: Guess): void {
  const price = { test: (value: string): boolean => parsePrice(value) !== undefined };
  const hasUnit = (column: number): boolean => /\(.{1,6}\)$/.test(header.names[column]?.normalize("NFKC") ?? "");
  const height = header.names.findIndex((_, at) => [at - 3, at - 2, at - 1, at].every(hasUnit));
  const places = [height < 0 ? [] : height + 4, columns.image === undefined ? [] : columns.image - 4].flat();
  // A price is never guessed: every landmark must point to the one column, with words to its right.
  const [place] = places;
  if (place === undefined || places.some((other) => other !== place)) return;
  if (sample.values(place).length > 0 && sample.fits(place + 1, /\p{L}/u)) guess("price", place, price);
  if (columns.price !== place) return;
  guess("sale_price", place - 1, price);
  guess("category", place + 1);
  guess("tags", place + 2);
}

/** The column in which variations, and only they, name another row. */
function parentColumn({ type, sku, image }: WooColumns, header: Header, sample: Sample): number | undefined {
  const variations = new Sample(
    header,
    sample.rows.filter((row) => /^variation/i.test(cellAt(row, type))),
  );
  const skus = new Set(sample.values(sku));
  const namesProduct = (value: string): boolean => /^id:\d+$/.test(value) || skus.has(value);
  const found = header.names.findIndex((_, at) => at > (sku ?? 0) && variations.values(at).some(namesProduct));
  return found >= 0 ? found : image === undefined ? undefined : image + 3;
}

/** Pairs of an attribute's name and value columns. */
export function attributeColumns(header: Header): [number, number][] {
  const english = header.matching(/^attribute\d+name$/).flatMap((name): [number, number][] => {
    const value = header.matching(new RegExp(`^${header.keys[name]?.replace("name", "values?")}$`))[0];
    return value === undefined ? [] : [[name, value]];
  });
  if (english.length > 0) return english;
  // In any language an attribute has at least four numbered columns in a row, and a download at most three.
  const numbers = header.names.map((name) => (/[:：]/.test(name) ? undefined : /\d+/.exec(name)?.[0]));
  const pairs = new Map<string, [number, number]>();
  numbers.forEach((number, at) => {
    const isRun = number && [1, 2, 3].every((step) => numbers[at + step] === number);
    if (isRun && !pairs.has(number)) {
      const download = header.names.slice(at, at + 3).findIndex((name) => /url/i.test(name));
      pairs.set(number, [at + download + 1, at + download + 2]);
    }
  });
  return [...pairs.values()];
}
