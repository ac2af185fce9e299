import type { CatalogFormat } from "@/lib/contracts/import";
import type { PriceStyle } from "../values/price";

/** What holds for every product of one source. */
export interface CatalogStyle {
  format: CatalogFormat;
  prices: PriceStyle;
  shopUrl: string | undefined;
}
