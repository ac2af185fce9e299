import { choice, commaList, field, numberIn } from "@/app/admin/_lib/fields";
import type { Outcome } from "@/app/admin/_lib/route-guard";
import type { Visit } from "@/app/admin/_lib/visit";
import type { CorrectionChange } from "@/lib/catalog/corrections";
import { age } from "@/lib/contracts/fields";
import { languageOf } from "@/lib/contracts/language";
import { catalogMessages, settingsMessages } from "@/lib/i18n/messages";
import { allergenNames } from "@/lib/services/admin/allergens";
import { entryById } from "@/lib/taxonomy/glossary";
import { interestById } from "@/lib/taxonomy/interests";
import { OCCASIONS } from "@/lib/taxonomy/occasions";

const MOST_CHARACTERS = 300;

export const AUDIENCES = ["anyone", "adult", "child", "baby"] as const;

export type CorrectionValues = Required<Omit<CorrectionChange, "personalisation">>;

/** A part that is left blank is `null`, which goes back to what the file says. */
export function readCorrection(form: URLSearchParams, { storefront }: Visit): CorrectionValues {
  const interests = [...new Set(commaList(field(form, "interests")))].filter(interestById);
  // Shoppers read these beside the product's own text, so they are kept in its language.
  const ticked = allergenNames(languageOf(storefront.catalog?.language ?? "en")).filter(({ id }) =>
    form.has("allergen", id),
  );
  const others = commaList(field(form, "otherAllergens"));
  const allergens = [...ticked.map(({ name }) => name), ...others];
  const occasions = commaList(field(form, "occasions")).filter((id) => OCCASIONS.some((each) => each.id === id));
  const style = commaList(field(form, "style"));
  const kind = entryById(field(form, "kind"));
  return {
    kind: kind?.type === "kind" ? kind.id : null,
    audience: choice(form, "audience", AUDIENCES) ?? null,
    occasions: occasions.length > 0 ? occasions : null,
    style: style.length > 0 ? style : null,
    delivery: choice(form, "delivery", ["physical", "digital"] as const) ?? null,
    interests: interests.length > 0 ? interests : null,
    minAge: numberIn(field(form, "minAge")) ?? null,
    allergens: allergens.length > 0 || form.has("noAllergens") ? allergens : null,
    hidden: field(form, "hidden") ? true : null,
  };
}

export function refusalOfCorrection(
  { minAge, style, allergens }: CorrectionChange,
  { locale }: Visit,
): Outcome | undefined {
  for (const [part, words] of [
    ["style", style],
    ["allergens", allergens],
  ] as const) {
    const { length } = words?.join(", ") ?? "";
    const label = catalogMessages(locale)(part);
    if (length > MOST_CHARACTERS)
      return { problem: settingsMessages(locale)("tooLong", { label, length, most: MOST_CHARACTERS }) };
  }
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
