import type { DraftVariant } from "../draft";
import { problemAt } from "../problems";
import type { Row } from "../syntax/table";
import { type Columns, cellAt, cellsOf, headerNames, withChosen } from "../tables/columns";
import { readCategories, readLinks, readList } from "../values/lists";
import { readCount, readFlag, readPublished } from "../values/words";
import type { CatalogFormat, TableLayout, TableStart } from "./format";

const GROSS =
  "Price (tax incl.)|Price tax included|Price tax excluded or Price tax included|Final price|Montant TTC|Prix TTC|Prix (TTC)|Prix final|Preis (inkl. MwSt.)|Precio (imp. incl.)|Prezzo (tasse incl.)|Cena (brutto)";
const NET =
  "Price (tax excl.)|Price tax excluded|Base price|Montant HT|Prix HT|Prix (HT)|Prix de base|Preis (exkl. MwSt.)|Precio (imp. excl.)|Prezzo (tasse escl.)|Cena (netto)";

/** Of the product list's export, which follows the back office's language, and of the import template. */
const NAMES = {
  id: "Product ID|ID|ID produit",
  title: "Name|Nom|Nombre|Nome|Nazwa",
  sku: "Reference|Référence|Artikel-Nr.|Referencia|Riferimento|Indeks",
  category: "Category|Categories|Catégorie|Kategorie|Categoría|Kategoria",
  image: "Image|Image URLs|Bild|Imagen|Immagine|Obraz",
  price: GROSS,
  priceBeforeTax: NET,
  taxRule: "Tax rules ID|Tax rule ID",
  discount_amount: "Discount amount",
  discount_percent: "Discount percent",
  sale_starts: "Discount from",
  sale_ends: "Discount to",
  stock: "Quantity|Quantité|Menge|Cantidad|Quantità|Ilość",
  published: "Active|Status|État|Estado|Stato|Aktiv|Wyświetlany",
  visibility: "Visibility",
  purchasable: "Available for order",
  whenSoldOut: "Out of stock action|Action when out of stock|Out of stock",
  available_on: "Product available date|Product availability date",
  min_quantity: "Minimal quantity",
  summary: "Summary|Short description",
  description: "Description",
  tags: "Tags",
  vendor: "Manufacturer|Brand",
  virtual: "Virtual product",
  download: "File URL",
};
const HEADERS = headerNames(NAMES);
/** The list's columns in any language. Version 9 ends before the status. */
const PLACES = { id: 0, image: 1, title: 2, sku: 3, category: 4, priceBeforeTax: 5, price: 6, stock: 7 };
const STATUS_PLACE = 8;

type Cell = (field: keyof typeof NAMES) => string;

export const prestashopCsv: CatalogFormat = { id: "prestashop-csv", label: "PrestaShop product CSV", table: layoutOf };

function layoutOf({ header, sample, mapped, find }: TableStart): TableLayout | undefined {
  const isNamedList = header.has(NAMES.id, NAMES.sku, NAMES.stock, GROSS, NET, `${NAMES.image}|${NAMES.published}`);
  // The first heading is never translated, and the price without tax comes as the database holds it.
  const isPlacedList =
    header.headings[0] === "Product ID" &&
    [8, 10].includes(header.names.length) &&
    sample.some((row) => /^\d+\.\d{6}$/.test(cellAt(row, PLACES.priceBeforeTax)));
  const isList = isNamedList || isPlacedList;
  if (!isList && !header.has("Active (0/1)|Categories (x,y,z...)|Tax rules ID")) return undefined;
  const placed = { ...PLACES, published: header.names.length > STATUS_PLACE ? STATUS_PLACE : undefined };
  const columns = isList && !isNamedList ? withChosen(placed, HEADERS, mapped) : find(HEADERS);
  if (isList && mapped.published === undefined && marksSoldOut(sample, columns)) delete columns.published;
  const isNet = columns.price === undefined;
  const isTaxed = columns.taxRule === undefined || sample.some((row) => /[1-9]/.test(cellAt(row, columns.taxRule)));
  columns.price ??= columns.priceBeforeTax;
  return {
    columns,
    netPrice: isNet && isTaxed ? columns.price : undefined,
    read(row, reading) {
      if (isList && columns.published === undefined) reading.report(problemAt(0, "no_status"));
      const cell: Cell = cellsOf(row, columns);
      const [id, title] = [cell("id"), cell("title")];
      if (!title && !id) return undefined;
      // Every product is in the root category, Home.
      const { category, tags } = readCategories(
        readList(cell("category")).filter((name) => !/^(?:home|accueil|inicio)$/i.test(name)),
      );
      return {
        row: row.number,
        id,
        title,
        description: [...new Set([cell("summary"), cell("description")])].join("\n"),
        category,
        vendor: cell("vendor").replace(/^\d+$/, ""),
        tags: [...readList(cell("tags")), ...tags],
        images: readLinks(cell("image")),
        // The shop leads this address on to the product's own.
        page: /^\d+$/.test(id) ? `index.php?controller=product&id_product=${id}` : undefined,
        hidden: readPublished(cell("published")) === false || /^none$/i.test(cell("visibility")),
        heldBack:
          readFlag(cell("purchasable")) === false ? problemAt(row.number, "not_purchasable", { title }) : undefined,
        variants: [variantOf(cell)],
      };
    },
  };
}

/** From 1.7 to 8, the list's "Status" is 1 for what is sold out and else 0, whether or not the product is active. */
function marksSoldOut(sample: Row[], { id, published, stock }: Columns<keyof typeof NAMES>): boolean {
  return sample.every((row) => {
    const [flag, count] = [readPublished(cellAt(row, published)), readCount(cellAt(row, stock))];
    return flag === undefined || !/^\d+$/.test(cellAt(row, id)) || flag === (count === 0);
  });
}

function variantOf(cell: Cell): DraftVariant {
  const count = readCount(cell("stock"));
  const takesBackorders = cell("whenSoldOut") === "1";
  const isVirtual = readFlag(cell("virtual")) === true;
  return {
    sku: cell("sku"),
    price: cell("price"),
    discountAmount: cell("discount_amount"),
    discountPercent: cell("discount_percent").replace(/(?<=\d)$/, "%"),
    saleStarts: cell("sale_starts"),
    saleEnds: cell("sale_ends"),
    stock: takesBackorders ? "unlimited" : count,
    backordered: takesBackorders && count === 0 && !isVirtual,
    availableOn: cell("available_on"),
    digital: isVirtual && cell("download") !== "",
    unshipped: isVirtual,
  };
}
