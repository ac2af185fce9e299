import type { PriceStyle } from "../values/price";

/** What holds for every product of one source. */
export interface CatalogStyle {
  /** Its id. */
  format: string;
  prices: PriceStyle;
  shopUrl: string | undefined;
}
