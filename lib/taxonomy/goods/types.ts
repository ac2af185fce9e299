import type { Row } from "../row";

/** The broad nature of a product, which decides what the other words of its title can mean. */
export type Form = "food" | "care" | "wear" | "keepsake" | "furnishing" | "toy" | "accessory" | "gear" | "supply";

/** Everyday products that belong to no one interest. Their nouns tell what a product is: a "coffee table" is a table. */
export interface Goods {
  id: string;
  form: Form;
  /** What a shopper calls them all, as in "no clothes". */
  names?: Row;
  /** How well one suits the fan of what it is named after, from 0 to 1: a "cat mug" does, a "garden quilt" hardly. */
  theme: number;
  /** The id of the interest that any of them serves, though less surely than its own kinds do. */
  serves?: string;
  /** A row each. The words of one row mean the same, so that a request in one language finds another's products. */
  things: Row[];
  /** Things that please almost anyone. */
  safe?: Row[];
  /** Further nouns of the group, which are not translations of each other. */
  others?: Row;
}
