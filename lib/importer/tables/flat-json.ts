import { type JsonObject, isObject, objectsIn, textIn } from "../syntax/json";
import { writeList, writeOptions } from "../values/lists";

type Cells = Map<string, string>;

/** What a variant's keys mean, beside the same keys of its product. */
const VARIANT_KEYS: Record<string, string> = {
  id: "variant_id",
  title: "variant",
  name: "variant",
  image: "variant_image",
  url: "variant_url",
};

/** A JSON product as rows of a plain table: one, or one for each of its variants. */
export function flatRows({ variants, ...product }: JsonObject): Cells[] {
  const shared = flatten(product);
  const rows = objectsIn(variants).map((variant, index) => {
    const own = [...flatten(variant)].map(([key, value]): [string, string] => [VARIANT_KEYS[key] ?? key, value]);
    const cells = new Map([...shared, ...own.filter(([, value]) => value)]);
    // Rows without an id stay one product only if they have options.
    const label = cells.get("variant") || (shared.get("id") ? "" : cells.get("sku") || String(index + 1));
    return cells.get("options") ? cells : cells.set("options", label && writeOptions({ Option: label }));
  });
  return rows.length > 0 ? rows : [shared];
}

function flatten(object: JsonObject, prefix = "", cells: Cells = new Map()): Cells {
  for (const [name, value] of Object.entries(object)) {
    const key = prefix + name;
    if ((key === "options" || key === "variant_dict") && isObject(value)) {
      cells.set(key, writeOptions(Object.fromEntries([...flatten(value)])));
    } else if (Array.isArray(value)) {
      const items = value.map(mainText).filter(Boolean);
      const areLinks = items.every((item) => /^(?:https?:)?\//.test(item));
      if (key === "allergens" && items.length === 0) cells.set(key, "none");
      else if (key !== "options") cells.set(key, areLinks ? items.join(", ") : writeList(items));
    } else if (isObject(value)) {
      const main = mainText(value);
      if (main) cells.set(key, main);
      else flatten(value, `${key}.`, cells);
    } else {
      cells.set(key, textIn(value));
    }
  }
  return cells;
}

/** What a nested object stands for: an amount with its currency, an address or a name. */
function mainText(value: unknown): string {
  if (!isObject(value)) return textIn(value);
  const currency = textIn(value.currency ?? value.currencyCode ?? value.currency_code);
  const amount = textIn(value.amount ?? value.value);
  return amount ? `${amount} ${currency}`.trim() : textIn(value.src ?? value.name ?? value.url);
}
