import type { Form } from "../goods/types";
import type { Row } from "../row";

export const INEDIBLE: Form[] = ["wear", "keepsake", "furnishing", "toy", "accessory", "gear", "supply"];

/** Something in or about a product that a shopper may rule out, or that the law keeps from children. */
export interface Substance {
  id: string;
  /** What a shopper calls it. Denied in a product's text, as in "alcohol-free", it is a claim to have none. */
  names: Row;
  /** Words that always show it in a title, type or tag. */
  signs?: Row;
  /** Words that show it, except on the forms in `harmlessOn`: a "walnut" table holds no nuts. */
  hints?: Row;
  /** Makers and sorts, which count as hints do. */
  brands?: Row;
  harmlessOn?: Form[];
  /** The ids of things that hold it unless they say otherwise. */
  usualIn?: string[];
  /** Single words that claim to have none. */
  absent?: Row;
  /** Longer phrases in which one of those words means something else. */
  unless?: Row;
  /** The forms whose description does not count: a cheese board's may well mention wine. */
  ignoreDescriptionOf?: Form[];
  /** Food that does not state its allergens may hold it. */
  allergen?: true;
  adultsOnly?: true;
}
