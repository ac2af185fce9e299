import type { GiftSet, VariantSet } from "../index/gift-set";

/** Everything that can keep a matching gift from being shown. */
export const OBSTACLES = [
  "notOnSale",
  "notAGift",
  "soldOut",
  "excludeIds",
  "category",
  "kinds",
  "mustHave",
  "delivery",
  "avoid",
  "alreadyHas",
  "age",
  "unknown",
  "gender",
  "relationship",
  "addressed",
  "country",
  "neededBy",
  "quantity",
  "budgetMin",
  "budgetMax",
] as const;

export type Obstacle = (typeof OBSTACLES)[number];

/** What a filter rules out: whole gifts, or some of their variants. */
export type Rule = { because: Obstacle; gifts: GiftSet } | { because: Obstacle; variants: VariantSet };
