import { commaList, field, numberIn } from "@/app/admin/_lib/fields";
import type { Outcome } from "@/app/admin/_lib/route-guard";
import type { Visit } from "@/app/admin/_lib/visit";
import type { CorrectionChange } from "@/lib/catalog/corrections";
import { age } from "@/lib/contracts/fields";
import { languageOf } from "@/lib/contracts/language";
import { catalogMessages } from "@/lib/i18n/messages";
import { allergenNames } from "@/lib/services/admin/allergens";
import { interestById } from "@/lib/taxonomy/interests";

const MOST_ALLERGEN_CHARACTERS = 300;

export type CorrectionValues = Required<Omit<CorrectionChange, "personalisation">>;

/** A part that is left blank is `null`, which goes back to what the file says. */
export function readCorrection(form: URLSearchParams, { storefront }: Visit): CorrectionValues {
  const interests = [...new Set(commaList(field(form, "interests")))].filter(interestById);
  // Shoppers read these beside the product's own text, so they are kept in its language.
  const ticked = allergenNames(languageOf(storefront.catalog?.language ?? "en")).filter(({ id }) =>
    form.has("allergen", id),
  );
  const others = commaList(field(form, "otherAllergens").slice(0, MOST_ALLERGEN_CHARACTERS));
  const allergens = [...ticked.map(({ name }) => name), ...others];
  return {
    interests: interests.length > 0 ? interests : null,
    minAge: numberIn(field(form, "minAge")) ?? null,
    allergens: allergens.length > 0 || form.has("noAllergens") ? allergens : null,
    hidden: field(form, "hidden") ? true : null,
  };
}

export function refusalOfCorrection({ minAge }: CorrectionChange, { locale }: Visit): Outcome | undefined {
  if (age.nullish().safeParse(minAge).success) return undefined;
  return { problem: catalogMessages(locale)("badAge"), field: "minAge" };
}

export function onlyParts(
  values: CorrectionValues,
  isChanged: (part: keyof CorrectionValues) => boolean,
): CorrectionChange {
  const parts = Object.keys(values) as (keyof CorrectionValues)[];
  return Object.fromEntries(parts.filter(isChanged).map((part) => [part, values[part]]));
}
