import { categoryPath } from "@/lib/facts/listing";
import { words } from "@/lib/taxonomy/text/words";
import type { GiftRequest } from "../request";
import type { Rule } from "./rule";

/** A shopper may name a category's whole path or one step of it, in any case. */
export function isInCategory(category: string | null, wanted: string): boolean {
  const key = words(wanted).join(" ");
  return [category ?? "", ...categoryPath(category)].some((name) => key !== "" && words(name).join(" ") === key);
}

export function otherCategories({ index, input: { category } }: GiftRequest): Rule[] {
  if (!category) return [];
  const gifts = index.remember(["category", category], () =>
    index.giftsWhere(index.category, (its) => !isInCategory(its, category)),
  );
  return [{ because: "category", gifts }];
}
