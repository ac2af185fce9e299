import { ADULT_AGE, type Draft, type Reading } from "../draft";
import type { TextFile } from "../files/text-file";
import { type XmlElement, xmlElements } from "../syntax/xml";
import { readCategories } from "../values/lists";
import { exactNumber } from "../values/price";
import { readCount, readDays, readFlag } from "../values/words";
import type { CatalogFormat } from "./format";

/** The parameters that tell a group's offers apart. The others describe the product. */
const OPTION = /^(?:размер|розмір|цвет|колір|объ[её]м|об'єм|вкус|аромат|рост|size|colou?r)(?!\p{L})/iu;
/** Parameters that differ for every offer, and tell a buyer nothing. */
const CODE = /артикул|код|sku|code|gtin|\bean\b/i;
const DEEPEST_CATEGORY = 10;
/** A longer time, like a blank one, means that the offer is made to order, with no date. */
const MOST_DELIVERY_DAYS = 31;

type Categories = Map<string | undefined, { name: string; parent: string | undefined }>;

export const yandexYml: CatalogFormat = {
  id: "yandex-yml",
  label: "Yandex Market YML",
  xml: { recognises: (head) => /<yml_catalog\b/.test(head), read: readOffers },
};

/** The categories and the shop's own delivery times come before the offers. */
async function readOffers(file: TextFile, reading: Reading): Promise<void> {
  const categories: Categories = new Map();
  let shopDays = 0;
  for await (const element of xmlElements(file.chunks(), ["category", "delivery-options", "offer"])) {
    const { name, attributes, text } = element;
    if (name === "offer") reading.add(offerOf(element, categories, shopDays));
    else if (name === "delivery-options") shopDays = daysIn([element]) ?? 0;
    else categories.set(attributes.id, { name: text.trim(), parent: attributes.parentId });
  }
}

function offerOf({ line, attributes, children }: XmlElement, categories: Categories, shopDays: number): Draft {
  const all = (name: string): XmlElement[] => children.filter((child) => child.name === name);
  const text = (...names: string[]): string => names.map((name) => all(name)[0]?.text.trim()).find(Boolean) ?? "";
  const group = attributes.group_id ?? text("group_id");
  const params = all("param").map(({ attributes: { name = "", unit = "" }, text }): [string, string] => [
    name,
    `${text.trim()} ${unit}`.trim(),
  ]);
  const isOption = ([name]: [string, string]): boolean => group !== "" && OPTION.test(name);
  const [age] = all("age");
  const years = (readCount(age?.text.trim() ?? "") ?? 0) / (age?.attributes.unit === "month" ? 12 : 1);
  const isAvailable = readFlag(attributes.available ?? (text("available") || "true")) === true;
  const count = readCount(text("count", "quantity_in_stock", "stock_quantity", "quantity"));
  const days = daysIn(all("delivery-options")) ?? shopDays;
  return {
    row: line,
    id: group || attributes.id,
    title: text("name") || [text("typeprefix"), text("vendor"), text("model", "title")].join(" "),
    description: [
      text("description"),
      ...params.filter((param) => !isOption(param)).map((param) => param.join(": ")),
    ].join("\n"),
    ...readCategories([pathOf(text("categoryid"), categories)]),
    vendor: text("vendor"),
    images: all("picture").map((picture) => picture.text.trim()),
    url: text("url"),
    minAge: readFlag(text("adult")) ? ADULT_AGE : Math.ceil(years * 100) / 100 || undefined,
    minQuantity: readCount(text("min-quantity")),
    // The shop's own time is that of the journey, which its shipping settings already give.
    leadDays: days > shopDays && days <= MOST_DELIVERY_DAYS ? days - shopDays : undefined,
    variants: [
      {
        id: attributes.id,
        sku: text("vendorcode", "shop-sku"),
        options: Object.fromEntries(params.filter(isOption)),
        traits: group ? Object.fromEntries(params.filter(([name]) => !CODE.test(name))) : undefined,
        price: (readFlag(all("price")[0]?.attributes.from ?? "") ? "от " : "") + exactNumber(text("price")),
        wasPrice: exactNumber(text("oldprice", "price_old", "old_price")),
        currency: text("currencyid"),
        stock: isAvailable ? (count ?? countIn(all("outlets"))) : 0,
        backordered: days > MOST_DELIVERY_DAYS,
        hidden: [text("disabled"), text("archived")].some((flag) => readFlag(flag)),
        digital: readFlag(text("downloadable")),
      },
    ],
  };
}

/** In working days, by the slowest way of delivery. */
function daysIn(lists: XmlElement[]): number | undefined {
  const days = lists
    .flatMap(({ children }) => children)
    .flatMap(({ attributes: { days } }) => (days === undefined ? [] : (readDays(days) ?? Infinity)));
  return days.length > 0 ? days.reduce((most, each) => Math.max(most, each)) : undefined;
}

function countIn(outlets: XmlElement[]): number | undefined {
  const counts = outlets
    .flatMap(({ children }) => children)
    .flatMap(({ attributes }) => readCount(attributes.instock ?? "") ?? []);
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : undefined;
}

function pathOf(id: string, categories: Categories): string {
  const steps: string[] = [];
  for (let step = categories.get(id); step && steps.length < DEEPEST_CATEGORY; step = categories.get(step.parent ?? ""))
    steps.unshift(step.name);
  return steps.join(" > ");
}
