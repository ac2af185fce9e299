import { problemAt } from "../problems";
import { readList } from "../values/lists";
import { readCount } from "../values/words";
import { type Header, cellAt, cellsOf, headerNames } from "./columns";
import type { TableLayout, TableStart } from "./table-format";

const HEADERS = headerNames({
  title: "TITLE",
  description: "DESCRIPTION",
  price: "PRICE",
  currency: "CURRENCY_CODE",
  stock: "QUANTITY",
  tags: "TAGS",
  materials: "MATERIALS",
  sku: "SKU",
});
/** Headers follow the seller's language, but their order stays. */
const PLACES = { title: 0, description: 1, price: 2, currency: 3, stock: 4, tags: 5, materials: 6, sku: 23 };
const FIRST_PICTURE = 7;
const PICTURES = 10;
const VARIATION_VALUES = [19, 22];
const DOWNLOAD = /\b(?:digital|instant) download\b|\bprintable\b|\bpdf pattern\b/i;

export function etsyCsv({ header, mapped }: TableStart): TableLayout | undefined {
  const inEnglish = header.has("TITLE", "CURRENCY_CODE", "IMAGE1", "MATERIALS|VARIATION 1 TYPE");
  if (!inEnglish && !hasEtsysOrder(header)) return undefined;
  const columns = { ...(inEnglish ? header.find(HEADERS) : PLACES), ...mapped };
  const pictures = inEnglish
    ? header.matching(/^image\d+$/)
    : Array.from({ length: PICTURES }, (_, at) => FIRST_PICTURE + at);
  const variations = inEnglish ? header.matching(/^variation\dvalues$/) : VARIATION_VALUES;
  return {
    format: "etsy-csv",
    columns,
    read(row, reading) {
      const cell = cellsOf(row, columns);
      const title = cell("title");
      if (!title && !/\d/.test(cell("price"))) return undefined;
      if (variations.some((column) => cellAt(row, column).includes(","))) {
        reading.report(problemAt(row.number, "unpriced_variations", { title }));
      }
      return {
        row: row.number,
        id: cell("id"),
        title,
        description: cell("description"),
        category: cell("category"),
        tags: readList(`${cell("tags")},${cell("materials")}`.replaceAll("_", " ")),
        images: pictures.map((column) => cellAt(row, column)),
        url: cell("url"),
        variants: [
          {
            id: "default",
            sku: cell("sku").includes(",") ? undefined : cell("sku"),
            price: cell("price"),
            currency: cell("currency"),
            stock: readCount(cell("stock")),
            digital: DOWNLOAD.test(title),
          },
        ],
      };
    },
  };
}

function hasEtsysOrder({ keys }: Header): boolean {
  const pictures = keys.slice(FIRST_PICTURE, FIRST_PICTURE + PICTURES);
  const areNumbered = pictures.length === PICTURES && pictures.every((key, at) => key.endsWith(String(at + 1)));
  return areNumbered && (keys[PLACES.currency] === "currencycode" || keys.length === PLACES.sku + 1);
}
