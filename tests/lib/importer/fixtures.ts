import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import type { ImportChoices } from "@/lib/contracts/import";
import { ROOT } from "@/tests/support/scratch";

/** Each sample catalog, with what its merchant would have to say about it. */
export const SAMPLES: Record<string, ImportChoices> = {
  "shopify.csv": { currency: "USD", shopUrl: "https://shop.example" },
  "shopify.json": { currency: "USD", shopUrl: "https://shop.example" },
  "woocommerce.csv": { currency: "EUR", shopUrl: "https://shop.example" },
  "woocommerce.json": {},
  "google.csv": {},
  "google.xml": {},
  "etsy.csv": {},
  "wix.csv": { currency: "USD" },
  "wix-new.csv": { currency: "USD" },
  "square.csv": { currency: "USD" },
  "squarespace.csv": { currency: "USD", shopUrl: "https://shop.example" },
  "bigcommerce.csv": { currency: "USD", shopUrl: "https://shop.example" },
  "magento.csv": { currency: "USD", shopUrl: "https://shop.example" },
  "prestashop.csv": { currency: "EUR", shopUrl: "https://shop.example" },
  "meta.csv": {},
  "openai.jsonl": {},
  "yandex.xml": {},
  "plain.csv": {},
  "plain.json": {},
};

export function sample(name: string) {
  return readFileSync(path.join(ROOT, "tests/fixtures/catalogs", name), "utf8");
}

export function sampleRows(name: string): string[][] {
  return parse(sample(name));
}
