import type { DateStyle } from "../values/dates";
import type { PriceStyle } from "../values/price";

/** The id that the shop's cart takes for a product's variant, where the file lacks it and the shop has given it. */
export type CartIds = (productId: string, options: Record<string, string>) => string | undefined;

/** What holds for every product of one source. */
export interface CatalogStyle {
  /** Its id. */
  format: string;
  prices: PriceStyle;
  dates: DateStyle;
  /** When the import began. The catalog is gone through twice, and a sale must not end in between. */
  now: number;
  shopUrl: string | undefined;
  cartIds?: CartIds;
}
