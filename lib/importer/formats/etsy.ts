import { isCurrency } from "@/lib/contracts/currencies";
import { problemAt } from "../problems";
import type { Row } from "../syntax/table";
import { readList } from "../values/lists";
import { readCount } from "../values/words";
import { type Columns, type Header, cellAt, cellsOf, headerNames, withChosen } from "../tables/columns";
import type { CatalogFormat, TableLayout, TableStart } from "./format";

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
const PLACES = { title: 0, description: 1, price: 2, currency: 3, stock: 4, tags: 5, materials: 6 };
const FIRST_PICTURE = 7;
const LEAST_PICTURES = 10;
const DOWNLOAD = /\b(?:digital|instant) download\b|\bprintable\b|\bpdf pattern\b/i;

interface EtsyColumns {
  fields: Columns<keyof typeof PLACES | "sku">;
  pictures: number[];
  /** The column of each variation's values. */
  variations: number[];
}

export const etsyCsv: CatalogFormat = { id: "etsy-csv", label: "Etsy listings CSV", table: layoutOf };

function layoutOf({ header, sample, mapped }: TableStart): TableLayout | undefined {
  const found = byName(header) ?? byOrder(header, sample);
  if (!found) return undefined;
  const { pictures, variations } = found;
  const columns = withChosen(found.fields, HEADERS, mapped);
  return {
    columns,
    lists: { image: pictures, options: variations },
    read(row, reading) {
      const cell = cellsOf(row, columns);
      const title = cell("title");
      if (!title && !/\d/.test(cell("price"))) return undefined;
      if (variations.some((column) => cellAt(row, column).includes(","))) {
        reading.report(problemAt(row.number, "unpriced_variations", { title }));
      }
      return {
        row: row.number,
        title,
        description: cell("description"),
        tags: readList(`${cell("tags")},${cell("materials")}`.replaceAll("_", " ")),
        images: pictures.map((column) => cellAt(row, column)),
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

function byName(header: Header): EtsyColumns | undefined {
  if (!header.has("TITLE", "CURRENCY_CODE", "IMAGE1", "MATERIALS|VARIATION 1 TYPE")) return undefined;
  const [pictures, variations] = [header.matching(/^image\d+$/), header.matching(/^variation\dvalues$/)];
  return { fields: header.find(HEADERS), pictures, variations };
}

/** Seven fixed columns, ten or more numbered pictures, three columns for each variation, and the SKU. */
function byOrder({ keys }: Header, sample: Row[]): EtsyColumns | undefined {
  const pictures: number[] = [];
  while (keys[FIRST_PICTURE + pictures.length]?.endsWith(String(pictures.length + 1))) {
    pictures.push(FIRST_PICTURE + pictures.length);
  }
  const hasCurrencies = sample.some((row) => isCurrency(cellAt(row, PLACES.currency).toUpperCase()));
  if (pictures.length < LEAST_PICTURES || !hasCurrencies) return undefined;
  const variations: number[] = [];
  let next = FIRST_PICTURE + pictures.length;
  for (; keys[next + 2]?.includes(String(variations.length + 1)); next += 3) variations.push(next + 2);
  return { fields: { ...PLACES, sku: next }, pictures, variations };
}
