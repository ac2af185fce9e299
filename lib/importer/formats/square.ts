import type { StockCount } from "@/lib/contracts/product";
import type { Draft } from "../draft";
import type { Row } from "../syntax/table";
import { cellAt, cellsOf, headerNames, optionsAt } from "../tables/columns";
import { readCategories, readList } from "../values/lists";
import { readCount, readFlag } from "../values/words";
import type { CatalogFormat, TableLayout, TableStart } from "./format";

const HEADERS = headerNames({
  variant_id: "Token",
  title: "Item Name",
  shownTitle: "Customer-facing Name",
  options: "Variation Name",
  sku: "SKU",
  description: "Description",
  category: "Categories|Category|Reporting Category",
  url: "Permalink",
  published: "Square Online Item Visibility|Online Item Visibility|Visibility",
  hidden: "Archived",
  sellable: "Sellable",
  type: "Item Type",
  price: "Price",
  sale_price: "Online Sale Price",
});

/** The columns that each of the seller's locations has. */
type Location = Record<"enabled" | "current" | "next" | "price", number>;

export const squareCsv: CatalogFormat = { id: "square-csv", label: "Square item library", table: layoutOf };

/** A row is one variation. An item has no id of its own, so its name holds its rows together. */
function layoutOf({ header, find }: TableStart): TableLayout | undefined {
  if (!header.has("Item Name", "Variation Name", "Token|Square Online Item Visibility|Reference Handle"))
    return undefined;
  const columns = find(HEADERS);
  const options = header.numbered("Option Name #", "Option Value #");
  const places = new Set(header.keys.flatMap((key) => /^(?:current|new)quantity(.*)/.exec(key)?.[1] ?? []));
  const locations = [...places].map((place) => ({
    enabled: header.keys.indexOf(`enabled${place}`),
    current: header.keys.indexOf(`currentquantity${place}`),
    next: header.keys.indexOf(`newquantity${place}`),
    price: place ? header.keys.indexOf(`price${place}`) : -1,
  }));
  const itemOf = itemFinder();
  return {
    columns,
    lists: {
      options: options.flat(),
      stock: locations.flatMap(({ enabled, current, next }) => [enabled, current, next]),
      price: locations.map(({ price }) => price),
    },
    read(row) {
      const cell = cellsOf(row, columns);
      if (!cell("title") && !cell("variant_id")) return undefined;
      // A category's name may be followed by its token.
      const { category, tags } = readCategories(readList(cell("category").replace(/ \([A-Z\d]{24}\)/g, "")));
      const named = options.some(([, value]) => cellAt(row, value));
      const selling = locations.filter(({ enabled }) => readFlag(cellAt(row, enabled)) !== false);
      // A location may override the price. Where those that sell it differ, the item's own price stands.
      const [price, ...others] = new Set(selling.map((location) => cellAt(row, location.price)));
      return {
        row: row.number,
        ...itemOf(cell("title"), cell("shownTitle"), JSON.stringify([cell("options"), optionsAt(row, options)])),
        description: cell("description"),
        category,
        tags,
        url: cell("url").includes("/") ? cell("url") : "",
        variants: [
          {
            id: cell("variant_id"),
            sku: cell("sku"),
            options: named ? optionsAt(row, options) : { Option: cell("options") },
            price: price && others.length === 0 ? price : cell("price"),
            salePrice: cell("sale_price"),
            stock: stockAt(row, selling),
            hidden:
              (locations.length > 0 && selling.length === 0) ||
              /^(?:hidden|unavailable|private)$/i.test(cell("published")) ||
              readFlag(cell("published")) === false ||
              readFlag(cell("hidden")) === true ||
              readFlag(cell("sellable")) === false,
            digital: /^digital/i.test(cell("type")),
            unshipped: /^(?:event|membership|donation|service)/i.test(cell("type")),
          },
        ],
      };
    },
  };
}

/** Two items may share a name. The second begins where a variation comes again. */
function itemFinder(): (name: string, shownName: string, variation: string) => Pick<Draft, "title" | "joins"> {
  const seen = new Set<string>();
  let item = { name: "", title: "", variations: new Set<string>() };
  return (name, shownName, variation) => {
    const goesOn = name !== "" && name === item.name && !item.variations.has(variation);
    if (!goesOn) item = { name, title: shownName || name, variations: new Set() };
    const isTwin = seen.has(item.title + variation);
    seen.add(item.title + variation);
    item.variations.add(variation);
    return { title: item.title, joins: goesOn ? "previous" : isTwin ? undefined : "title" };
  };
}

/** The sum over the locations that sell it. Stock that none of them counts is not tracked. */
function stockAt(row: Row, locations: Location[]): StockCount {
  const counts = locations.flatMap(
    ({ current, next }) => readCount(cellAt(row, next)) ?? readCount(cellAt(row, current)) ?? [],
  );
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : "unknown";
}
