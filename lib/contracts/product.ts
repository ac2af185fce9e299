import type { Language } from "./language";
import type { PersonalField } from "./personalisation";

export type Delivery = "physical" | "digital";
export type Cut = "female" | "male";

/** "unknown" can be bought, but cannot promise a quantity. A file that says only "sold out" gives 0. */
export type StockCount = number | "unlimited" | "unknown";

export interface ProductVariant {
  /** Stable between imports, and unique within its product. */
  id: string;
  sku: string | null;
  /** Such as `{ Size: "M" }`; empty for a product's only variant. */
  options: Record<string, string>;
  /** Minor units of the catalog's currency, or null where the file has no usable price. */
  price: bigint | null;
  /** The struck-out price, always above `price`. */
  wasPrice?: bigint;
  /** A sale that has yet to begin or to end, at ISO times. `price` is then the one outside it. */
  sale?: { price: bigint; starts?: string; ends?: string };
  /** The ISO time from which it is no longer sold. */
  expires?: string;
  /** Of a pre-order or back-order: the day from which the shop has it, or "unknown". */
  availableOn?: string;
  stock: StockCount;
  /** Variants of a product that have the same one draw on one count, which each of them states whole. */
  stockId?: string;
  image: string | null;
  url: string | null;
  /** The id that the shop's own cart link takes. Any choice that the id leaves open follows it as a query. */
  shopId: string | null;
}

export interface ProductText {
  title: string;
  description: string;
}

export interface Translation extends Partial<ProductText> {
  category?: string;
  /** Names and values of options, by the shop's own: `{ Colour: "Couleur", White: "Blanc" }`. */
  options?: Record<string, string>;
}

/** What a merchant's file says of one product, in any format. Its text has no markup. */
export interface Product extends ProductText {
  id: string;
  translations: Partial<Record<Language, Translation>>;
  /** The shop's own type or category, as shoppers may filter by it. */
  category: string | null;
  vendor: string | null;
  tags: string[];
  /** HTTP(S) addresses, or paths on our own server for the demo's pictures. */
  images: string[];
  url: string | null;
  delivery: Delivery;
  minAge: number | null;
  gender: Cut | null;
  /** ISO alpha-2 codes, or null where the file sets no limit. */
  shipsTo: string[] | null;
  /** Working days before it leaves the shop. */
  leadDays: number | null;
  /** Empty means none; null means unknown. */
  allergens: string[] | null;
  /** What the buyer supplies, for a gift that is made to order. */
  personalisation?: PersonalField[];
  /** For one order, over all of its variants. */
  minQuantity?: number;
  maxQuantity?: number;
  variants: ProductVariant[];
}
