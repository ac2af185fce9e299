import { commaList, field, numberIn } from "@/app/admin/_lib/fields";
import type { Visit } from "@/app/admin/_lib/visit";
import { type RecommendInput, recommendInput } from "@/lib/contracts/recommendation";
import { GENERAL } from "@/lib/taxonomy/interests";

/** The form's fields as the arguments of `recommend_gifts`, or undefined if the tool would refuse them. */
export function readRequest({ query, storefront }: Visit): RecommendInput | undefined {
  const text = (name: string): string | undefined => field(query, name) || undefined;
  const list = (name: string): string[] | undefined => (text(name) ? commaList(field(query, name)) : undefined);
  const [min, max] = [numberIn(text("min")), numberIn(text("max"))];
  return recommendInput.safeParse({
    segments: list("interests") ?? [GENERAL],
    occasion: text("occasion"),
    budget: (min ?? max) === undefined ? undefined : { min, max, currency: storefront.currency },
    avoid: list("avoid"),
    alreadyHas: list("alreadyHas"),
    recipient: {
      age: numberIn(text("age")),
      gender: text("gender"),
      relationship: text("relationship"),
      country: text("country"),
    },
    neededBy: text("neededBy"),
    delivery: text("delivery"),
    category: text("category"),
    quantity: numberIn(text("quantity")),
  }).data;
}
