import { stringify } from "csv-stringify/sync";
import { startShop } from "@/tests/support/shop";

export type Row = Record<string, string | number | undefined>;

export const usd = (max: number, min?: number) => ({ min, max, currency: "USD" });

/** A bare title is a product of that id at $20. */
export function csvOf(products: (Row | string)[]) {
  const rows = products.map((product) => (typeof product === "string" ? { title: product } : product));
  const full = rows.map((row) => ({ id: row.title, price: 20, currency: "USD", ...row }));
  return stringify(full, { header: true, columns: [...new Set(full.flatMap(Object.keys))] });
}

export async function shopOf(...products: (Row | string)[]) {
  const shop = await startShop(csvOf(products));
  const recommend = (segments: string | string[], more: object = {}) =>
    shop.call("recommend_gifts", { segments: [segments].flat(), limit: 7, ...more });
  /** The ids shown, in alphabetical order. */
  const shown = async (segments: string | string[], more: object = {}) =>
    (await recommend(segments, more)).items.map(({ id }) => id).sort();
  return { ...shop, recommend, shown };
}
