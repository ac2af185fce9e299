import { ADULT_AGE, type Draft, type Reading } from "../draft";
import type { TextFile } from "../files/text-file";
import { type XmlElement, xmlElements } from "../syntax/xml";
import { readCategories } from "../values/lists";
import { exactNumber } from "../values/price";
import { readCount, readFlag } from "../values/words";
import type { CatalogFormat } from "./format";

/** The parameters that tell a group's offers apart. The others describe the product. */
const OPTION = /^(?:размер|розмір|цвет|колір|объ[её]м|об'єм|вкус|аромат|рост|size|colou?r)(?!\p{L})/iu;
const DEEPEST_CATEGORY = 10;

type Categories = Map<string | undefined, { name: string; parent: string | undefined }>;

export const yandexYml: CatalogFormat = {
  id: "yandex-yml",
  label: "Yandex Market YML",
  xml: { recognises: (head) => /<yml_catalog\b/.test(head), read: readOffers },
};

/** The categories come before the offers. */
async function readOffers(file: TextFile, reading: Reading): Promise<void> {
  const categories: Categories = new Map();
  for await (const element of xmlElements(file.chunks(), ["category", "offer"])) {
    const { name, attributes, text } = element;
    if (name === "offer") reading.add(offerOf(element, categories));
    else categories.set(attributes.id, { name: text.trim(), parent: attributes.parentId });
  }
}

function offerOf({ line, attributes, children }: XmlElement, categories: Categories): Draft {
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
    variants: [
      {
        id: attributes.id,
        sku: text("vendorcode", "shop-sku"),
        options: Object.fromEntries(params.filter(isOption)),
        price: (readFlag(all("price")[0]?.attributes.from ?? "") ? "от " : "") + exactNumber(text("price")),
        wasPrice: exactNumber(text("oldprice", "price_old", "old_price")),
        currency: text("currencyid"),
        stock: isAvailable ? (count ?? countIn(all("outlets"))) : 0,
        hidden: [text("disabled"), text("archived")].some((flag) => readFlag(flag)),
        digital: readFlag(text("downloadable")),
      },
    ],
  };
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
