import { bigcommerceCsv } from "./bigcommerce";
import { etsyCsv } from "./etsy";
import type { CatalogFormat } from "./format";
import { googleTable, googleXml } from "./google";
import { magentoCsv } from "./magento";
import { metaTable } from "./meta";
import { openaiFeed } from "./openai";
import { plain } from "./plain";
import { prestashopCsv } from "./prestashop";
import { shopifyCsv } from "./shopify-csv";
import { shopifyJson } from "./shopify-json";
import { squareCsv } from "./square";
import { squarespaceCsv } from "./squarespace";
import { wixCsv } from "./wix";
import { woocommerceCsv } from "./woocommerce-csv";
import { woocommerceJson } from "./woocommerce-json";
import { yandexYml } from "./yandex";

/** The first to recognise a file reads it. The last two take any XML and any table. */
export const FORMATS: CatalogFormat[] = [
  shopifyCsv,
  shopifyJson,
  etsyCsv,
  wixCsv,
  squareCsv,
  squarespaceCsv,
  bigcommerceCsv,
  magentoCsv,
  prestashopCsv,
  openaiFeed,
  metaTable,
  yandexYml,
  googleTable,
  woocommerceCsv,
  woocommerceJson,
  googleXml,
  plain,
];
