import { readProfile } from "@/lib/profile";

/** All that was understood, on one line, so that a test also fails on anything that was read in by mistake. */
export function summary(description: string, locale = "en", shopCurrency = "USD") {
  const { segments, kinds, mustHave, avoid, alreadyHas, recipient, occasion, budget } = readProfile(
    { description },
    { locale, shopCurrency },
  );
  return Object.entries({
    who: Object.values(recipient).join(" "),
    likes: segments.filter((segment) => segment !== "general").join(", "),
    kinds: kinds.join(", "),
    must: mustHave.join(", "),
    avoid: avoid.join(", "),
    has: alreadyHas.join(", "),
    for: occasion,
    budget: budget && `${budget.min === undefined ? "" : `${budget.min}-`}${budget.max} ${budget.currency}`,
  })
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join("; ");
}
