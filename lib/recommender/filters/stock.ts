import type { GiftRequest } from "../request";
import type { Rule } from "./rule";

export function outOfStock({ index, input: { quantity = 1 } }: GiftRequest): Rule[] {
  const soldOut: Rule = { because: "soldOut", variants: (variant) => index.unitsOf(variant) <= 0 };
  const isShort = (variant: number): boolean => index.unitsOf(variant) > 0 && index.unitsOf(variant) < quantity;
  return quantity > 1 ? [soldOut, { because: "quantity", variants: isShort }] : [soldOut];
}
