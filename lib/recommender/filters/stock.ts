import type { GiftRequest } from "../request";
import type { Rule } from "./rule";

export function outOfStock({ index, input: { quantity = 1 } }: GiftRequest): Rule[] {
  const soldOut: Rule = { because: "soldOut", variants: index.stocked(-Infinity, 0) };
  return quantity > 1 ? [soldOut, { because: "quantity", variants: index.stocked(1, quantity - 1) }] : [soldOut];
}
