import type { PersonalField } from "@/lib/contracts/personalisation";
import type { Draft, DraftVariant } from "../draft";
import type { Row } from "../syntax/table";
import { cellAt, cellsOf, headerNames } from "../tables/columns";
import { readCategories } from "../values/lists";
import { personalFieldsOf } from "../values/personal-fields";
import { readFlag, readStock } from "../values/words";
import type { CatalogFormat, TableLayout, TableStart } from "./format";
import { understanding } from "./gift-facts";

/** Where two headers are given, the first is the old catalog's, and the second the new one's. */
const NAMES = {
  id: "handleId|handle",
  rowType: "fieldType",
  title: "name",
  description: "description|plainDescription",
  image: "productImageUrl|media",
  category: "collection|categorySlugs",
  mainCategory: "primaryCategorySlug",
  tags: "ribbon",
  vendor: "brand",
  sku: "sku",
  price: "price",
  surcharge: "surcharge",
  discountMode: "discountMode",
  discount: "discountValue",
  was_price: "strikethroughPrice",
  published: "visible",
  stock: "inventory",
  preOrder: "preOrderEnabled",
};
const HEADERS = headerNames(NAMES);
/** The colour before a choice's name: `#c00:Rust`, `rgb(0, 0, 0):Ink` or `black:Ink`. */
const SWATCH = /^(?:#\w{3,8}|(?:rgb|RGB)a?\([^)]*\)|[a-z]+):(?=\S)/;

type Cell = (field: keyof typeof NAMES) => string;
type Choices = [name: string, values: string[]];
type ColumnSets = (number | undefined)[][];

/** What a product's row lends to the rows of its variants. */
interface Lent {
  terms: DraftVariant;
  optionNames: string[];
  /** Its modifiers, which every variant leaves open. */
  open: Record<string, string>;
  takesPreOrders: boolean;
}

export const wixCsv: CatalogFormat = { id: "wix-csv", label: "Wix product CSV", table: layoutOf };

function layoutOf({ header, find }: TableStart): TableLayout | undefined {
  if (!header.has(NAMES.id, NAMES.rowType)) return undefined;
  const columns = find(HEADERS);
  const options = header.numbered("productOptionName#", "productOptionDescription#|productOptionChoices#");
  const sections = header.numbered("additionalInfoTitle#", "additionalInfoDescription#");
  const texts = header.numbered(
    "customTextField#|modifierName#",
    "customTextCharLimit#|modifierCharLimit#",
    "customTextMandatory#|modifierMandatory#",
    "modifierType#",
    "modifierDescription#",
  );
  const products = new Map<string, Lent>();
  return {
    columns,
    lists: { options: options.flat(), description: sections.flat(), personalisation: texts.flat() },
    read(row, reading) {
      const cell: Cell = cellsOf(row, columns);
      const [id, type] = [cell("id"), cell("rowType").toLowerCase()];
      if (type === "media")
        return { row: row.number, parent: id || "?", images: picturesIn(cell("image")), variants: [] };
      if (type !== "variant" && type !== "product" && !cell("title")) return undefined;

      const lent = type === "variant" ? products.get(id) : undefined;
      const takesPreOrders = readFlag(cell("preOrder")) ?? lent?.takesPreOrders ?? false;
      const stock = understanding(row, columns, reading)("stock", readStock, "12, InStock or OutOfStock");
      const own = {
        sku: cell("sku"),
        ...(stock === 0 && takesPreOrders ? { stock: "unknown" as const, backordered: true } : { stock }),
      };
      const names = options.map(([name], place) => cellAt(row, name) || (lent?.optionNames[place] ?? ""));
      const values = options.map(([, list]) => choicesIn(cellAt(row, list)));
      if (type === "variant") {
        const variant = {
          ...(lent && !cell("price") ? lent.terms : termsOf(cell)),
          ...own,
          stock: own.stock ?? ("shared" as const),
          surcharge: cell("surcharge"),
          options: {
            ...Object.fromEntries(names.map((name, place) => [name, values[place]?.[0] ?? ""])),
            ...lent?.open,
          },
          hidden: readFlag(cell("published")) === false,
        };
        return { row: row.number, parent: id || "?", variants: [variant] };
      }
      const modifiers = modifiersIn(row, texts);
      products.set(id, { terms: termsOf(cell), optionNames: names, open: leftOpen(modifiers.choices), takesPreOrders });
      // Unless the merchant manages each variant, the product's row stands for all of its choices.
      const choices = [...names.map((name, place): Choices => [name, values[place] ?? []]), ...modifiers.choices];
      return {
        ...productOf(cell, row, sections),
        personalisation: modifiers.fields,
        choices: Object.fromEntries(choices.map(([name, list]) => [name, list.map((value) => ({ value }))])),
        sharedStock: own.stock,
        standIn: { variants: [{ ...termsOf(cell), ...own, options: leftOpen(choices) }] },
      };
    },
  };
}

function productOf(cell: Cell, row: Row, sections: ColumnSets): Draft {
  const { category, tags } = readCategories(
    [cell("mainCategory"), ...listIn(cell("category"))].map((name) =>
      /^[^A-Z ]+$/.test(name) ? name.replaceAll("-", " ") : name,
    ),
  );
  // Ingredients and allergens are often among the further sections.
  const more = sections.filter(([, text]) => cellAt(row, text)).flatMap((pair) => pair.map((at) => cellAt(row, at)));
  return {
    row: row.number,
    id: cell("id"),
    title: cell("title"),
    description: [cell("description"), ...more].join("\n"),
    category,
    vendor: cell("vendor"),
    tags: [...tags, cell("tags")],
    images: picturesIn(cell("image")),
    hidden: readFlag(cell("published")) === false,
    variants: [],
  };
}

function termsOf(cell: Cell): DraftVariant {
  const isAmount = /amount/i.test(cell("discountMode"));
  return {
    price: cell("price"),
    wasPrice: cell("was_price"),
    discountAmount: isAmount ? cell("discount") : "",
    discountPercent: isAmount ? "" : cell("discount").replace(/(?<=\d)$/, "%"),
  };
}

/** A modifier is a text that the buyer writes, or a choice that changes neither price nor stock. */
function modifiersIn(row: Row, texts: ColumnSets): { fields: PersonalField[]; choices: Choices[] } {
  const modifiers = texts.map((set) => set.map((column) => cellAt(row, column)));
  const isChoice = ([, , , type = ""]: string[]): boolean => /choices/i.test(type);
  return {
    fields: personalFieldsOf(modifiers.filter((each) => !isChoice(each))),
    choices: modifiers
      .filter((each) => isChoice(each) && readFlag(each[2] ?? ""))
      .map(([name = "", , , , list = ""]) => [name, choicesIn(list)]),
  };
}

function leftOpen(choices: Choices[]): Record<string, string> {
  return Object.fromEntries(choices.map(([name]) => [name, ""]));
}

function choicesIn(list: string): string[] {
  return listIn(list).map((value) => value.replace(SWATCH, ""));
}

/** An export names a picture by its id in Wix's media store. */
function picturesIn(cell: string): string[] {
  return listIn(cell)
    .filter((media) => !/\.(?:mp4|mov)$|^wix:video/i.test(media))
    .map((media) => media.replace(/^wix:image:\/\/v1\/([^/]+).*/, "$1"))
    .map((media) => (/^[\w~.-]+$/.test(media) ? `https://static.wixstatic.com/media/${media}` : media));
}

function listIn(cell: string): string[] {
  return cell.split(";").flatMap((item) => item.trim() || []);
}
