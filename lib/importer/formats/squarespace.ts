import { cellsOf, headerNames, optionsAt } from "../tables/columns";
import { readCategories, readLinks, readList } from "../values/lists";
import { readFlag, readStock } from "../values/words";
import type { CatalogFormat, TableLayout, TableStart } from "./format";
import { understanding } from "./gift-facts";

const HEADERS = headerNames({
  id: "Product ID [Non Editable]|Product ID",
  variant_id: "Variant ID [Non Editable]|Variant ID",
  type: "Product Type [Non Editable]|Product Type",
  storePage: "Product Page",
  url: "Product URL",
  title: "Title",
  description: "Description",
  sku: "SKU",
  price: "Price",
  sale_price: "Sale Price",
  on_sale: "On Sale",
  stock: "Stock",
  category: "Categories",
  tags: "Tags",
  published: "Visible",
  image: "Hosted Image URLs",
});

export const squarespaceCsv: CatalogFormat = {
  id: "squarespace-csv",
  label: "Squarespace product CSV",
  table: layoutOf,
};

/** A product's first row is also its first variant. Its further rows have no title. */
function layoutOf({ header, find }: TableStart): TableLayout | undefined {
  if (!header.has("Product ID [Non Editable]|Product Type [Non Editable]|Hosted Image URLs")) return undefined;
  const columns = find(HEADERS);
  const options = header.numbered("Option Name #", "Option Value #");
  let type = "";
  return {
    columns,
    lists: { options: options.flat() },
    read(row, reading) {
      const cell = cellsOf(row, columns);
      if (!cell("title") && !/\d/.test(cell("price"))) return undefined;
      if (cell("title")) type = cell("type");
      // Categories are the paths of their pages, such as /home/table-linen.
      const paths = readList(cell("category")).map((path) =>
        path.replace(/^\//, "").replaceAll("/", " > ").replaceAll("-", " "),
      );
      const { category, tags } = readCategories(paths);
      const [store, slug] = [cell("storePage"), cell("url")].map((part) => part.replace(/^\/|\/$/g, ""));
      const isAddress = /^https?:/i.test(cell("url"));
      return {
        row: row.number,
        id: cell("id"),
        joins: cell("title") ? undefined : "previous",
        title: cell("title"),
        description: cell("description"),
        category,
        tags: [...readList(cell("tags")), ...tags],
        images: readLinks(cell("image")),
        url: isAddress ? cell("url") : "",
        page: store && slug && !isAddress ? `${store}/p/${slug}` : undefined,
        hidden: readFlag(cell("published")) === false,
        variants: [
          {
            id: cell("variant_id"),
            sku: cell("sku"),
            options: optionsAt(row, options),
            price: cell("price"),
            salePrice: readFlag(cell("on_sale")) ? cell("sale_price") : "",
            stock: understanding(row, columns, reading)("stock", readStock, "12 or Unlimited"),
            digital: /digital|download|gift/i.test(type),
            unshipped: /service/i.test(type),
          },
        ],
      };
    },
  };
}
