import type { Reading, SourceFacts } from "./draft";
import type { TextFile } from "./files/text-file";
import { FORMATS } from "./formats";
import { LIMITS } from "./limits";
import { overLimit, refuse } from "./refusals";
import { type JsonObject, isObject, jsonItems, objectsIn } from "./syntax/json";
import { type Row, type Table, tableOf } from "./syntax/table";
import { Header } from "./tables/columns";
import { flatRows } from "./tables/flat-json";
import { PLAIN_HEADERS } from "./formats/plain-columns";
import { readTable } from "./tables/read-table";

type Products = () => AsyncIterable<JsonObject>;

/** Says from a list's keys and its first item whether it holds the products. */
type ListTest = (list: string, first: JsonObject, isFirstList: boolean) => boolean;

const isNamedProducts = (list: string): boolean => /(?:^|\.)products$/i.test(list);

export async function readJson(file: TextFile, reading: Reading): Promise<SourceFacts> {
  const search = (test: ListTest): ReturnType<typeof firstOf> => firstOf(() => productsIn(file, test));
  // Beside a list of products, one of shipping rates or of a cart has names and prices too.
  const found =
    (/"products"\s*:/i.test(file.head) ? await search(isNamedProducts) : undefined) ??
    (await search((list, first) => isNamedProducts(list) || looksLikeProduct(first))) ??
    (await search((_list, _first, isFirstList) => isFirstList));
  if (!found) throw refuse("file_empty", {});
  const format = FORMATS.find(({ json }) => json?.recognises(found.first));
  if (!format?.json) return readTable([await jsonTable(found.products)], reading);
  let row = 0;
  for await (const product of found.products()) reading.add(format.json.read(product, ++row));
  return { format };
}

async function firstOf(products: Products): Promise<{ first: JsonObject; products: Products } | undefined> {
  for await (const first of products()) return { first, products };
  return undefined;
}

async function* productsIn(file: TextFile, test: ListTest): AsyncGenerator<JsonObject> {
  const wanted = new Map<string, boolean>();
  for await (const { value, list } of jsonItems(file)) {
    for (const item of unwrap(value)) {
      if (!wanted.has(list)) wanted.set(list, test(list, item, wanted.size === 0));
      if (wanted.get(list)) yield item;
    }
  }
}

/** Products may sit in a saved page, a category, a GraphQL edge or an object keyed by id. */
function unwrap(value: JsonObject): JsonObject[] {
  if (looksLikeProduct(value)) return [value];
  const list = value.products ?? value.items;
  if (Array.isArray(list)) return objectsIn(list);
  const inner = Object.values(isObject(list) ? list : value).filter(isObject);
  const products = inner.filter(looksLikeProduct);
  if (products.length > 0) return products;
  return Object.values(value).some((part) => !Array.isArray(part) || part.length > 0) ? [value] : [];
}

function looksLikeProduct(item: JsonObject): boolean {
  if ("price" in item || "prices" in item || "variants" in item) return true;
  return new Header(Object.keys(item)).find(PLAIN_HEADERS).price !== undefined;
}

/** Objects as a table, whose header is every key that any of them has. An item's position is its row. */
async function jsonTable(products: Products): Promise<Table> {
  const keys = new Set<string>();
  let position = 0;
  for await (const product of products()) {
    position++;
    for (const cells of flatRows(product)) for (const key of cells.keys()) keys.add(key);
    if (keys.size > LIMITS.columns) throw overLimit("columns", position);
  }
  const header = [...keys];
  return tableOf(async function* (): AsyncGenerator<Row> {
    let number = 0;
    yield { number, cells: header };
    for await (const product of products()) {
      number++;
      for (const cells of flatRows(product)) yield { number, cells: header.map((key) => cells.get(key) ?? "") };
    }
  });
}
