import { etsyCsv } from "./etsy";
import type { CatalogFormat } from "./format";
import { googleTable, googleXml } from "./google";
import { plain } from "./plain";
import { shopifyCsv } from "./shopify-csv";
import { shopifyJson } from "./shopify-json";
import { woocommerceCsv } from "./woocommerce-csv";
import { woocommerceJson } from "./woocommerce-json";

/** The first to recognise a file reads it. The last two take any XML and any table. */
export const FORMATS: CatalogFormat[] = [
  shopifyCsv,
  shopifyJson,
  etsyCsv,
  googleTable,
  woocommerceCsv,
  woocommerceJson,
  googleXml,
  plain,
];
