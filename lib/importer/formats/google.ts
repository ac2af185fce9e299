import type { Reading } from "../draft";
import type { TextFile } from "../files/text-file";
import { refuse } from "../refusals";
import { type XmlElement, xmlElements } from "../syntax/xml";
import { cellAt, headerNames } from "../tables/columns";
import { keyOf } from "../values/text";
import { FEED_NAMES, MORE_PICTURES, feedItem, feedLayout } from "./feed-item";
import type { CatalogFormat, TableLayout, TableStart } from "./format";

const HEADERS = headerNames(FEED_NAMES);
const FIELD_COLUMNS = Object.fromEntries(HEADERS.map(([field], column) => [field, column]));

export const googleTable: CatalogFormat = { id: "google-table", label: "Google Merchant table", table: layoutOf };

export const googleXml: CatalogFormat = {
  id: "google-xml",
  label: "Google Merchant feed",
  xml: { recognises: () => true, read: readFeed },
};

function layoutOf(start: TableStart): TableLayout | undefined {
  const { header, sample } = start;
  if (!header.has(FEED_NAMES.id, FEED_NAMES.title)) return undefined;
  const layout = feedLayout(start, HEADERS);
  const hasOwnHeader = header.has(
    "image_link|item_group_id|google_product_category",
    "link|availability|item_group_id",
  );
  const hasOwnPrices =
    header.has("link", "availability") && sample.some((row) => / [A-Z]{3}$/.test(cellAt(row, layout.columns.price)));
  return hasOwnHeader || hasOwnPrices ? layout : undefined;
}

/** Reads RSS or Atom. Each item becomes a row, so that a feed means the same as XML and as a table. */
async function readFeed(file: TextFile, reading: Reading): Promise<void> {
  let [items, priced] = [0, 0];
  for await (const item of xmlElements(file.chunks(), ["item", "entry"])) {
    // Where an item has both, Google's own element wins over the one of RSS or Atom.
    const children = [...item.children, ...handlingTimes(item)]
      .map((child) => ({ key: keyOf(child.name), text: textOf(child), rank: child.prefix ? 0 : 1 }))
      .filter(({ text }) => text)
      .sort((one, other) => one.rank - other.rank);
    const texts = new Map(children.toReversed().map(({ key, text }) => [key, text]));
    const cells = HEADERS.map(([, keys]) => keys.map((key) => texts.get(key)).find(Boolean) ?? "");
    const pictures = children.filter(({ key }) => MORE_PICTURES.test(key)).map(({ text }) => text);
    const row = { number: item.line, cells };
    items++;
    if (cellAt(row, FIELD_COLUMNS.price)) priced++;
    reading.add(feedItem(row, FIELD_COLUMNS, pictures, reading));
  }
  if (priced > 0) return;
  const isGoogles = file.head.includes("base.google.com");
  if (items === 0 && isGoogles) throw refuse("file_empty", {});
  throw refuse("foreign_file", { kind: isGoogles ? "supplemental_feed" : "xml" });
}

/** Those of the item's ways of shipping, the longest first. */
function handlingTimes({ children }: XmlElement): XmlElement[] {
  return children
    .flatMap((child) => (child.name === "shipping" ? child.children : []))
    .filter(({ name }) => name.endsWith("_handling_time"))
    .sort((one, other) => Number(other.text) - Number(one.text));
}

function textOf({ name, attributes, text, children }: XmlElement): string {
  if (name.startsWith("structured_")) return (children.find((child) => child.name === "content")?.text ?? text).trim();
  const isPageLink = name === "link" && (attributes.rel ?? "alternate") === "alternate";
  return text.trim() || (isPageLink ? (attributes.href ?? "") : "");
}
