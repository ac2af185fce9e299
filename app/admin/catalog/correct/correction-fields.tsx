import type { ReactNode } from "react";
import { capitalised, interestOptions } from "@/app/admin/_lib/taxonomy-labels";
import { ChipPicker } from "@/components/admin/chip-picker";
import { Choice, TextField } from "@/components/ui/field";
import { languageOf } from "@/lib/contracts/language";
import { catalogMessages, shellMessages } from "@/lib/i18n/messages";
import { allergenNamed, allergenNames } from "@/lib/services/admin/allergens";

interface FieldProps<Value> {
  locale: string;
  value?: Value;
}

export function InterestsField({ locale, value }: FieldProps<string[]>): ReactNode {
  const t = catalogMessages(locale);
  const texts = { label: t("interests"), add: t("addInterest"), remove: shellMessages(locale)("remove") };
  return <ChipPicker name="interests" options={interestOptions(locale)} initial={value} texts={texts} />;
}

export function MinAgeField({ locale, value }: FieldProps<number | null>): ReactNode {
  const t = catalogMessages(locale);
  return (
    <TextField
      type="number"
      min={0}
      max={120}
      step="any"
      name="minAge"
      label={t("minAge")}
      hint={t("minAgeHint")}
      defaultValue={value ?? ""}
    />
  );
}

export function AllergensField({ locale, value }: FieldProps<string[] | null>): ReactNode {
  const t = catalogMessages(locale);
  const known = value?.map(allergenNamed) ?? [];
  const others = value?.filter((word) => !allergenNamed(word));
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-3 text-sm">
      <legend className="mb-2 font-medium">{t("allergens")}</legend>
      <div className="grid grid-cols-2 gap-x-3 gap-y-2.5 wrap-anywhere">
        {allergenNames(languageOf(locale)).map(({ id, name }) => (
          <Choice key={id} name="allergen" value={id} label={capitalised(name)} defaultChecked={known.includes(id)} />
        ))}
      </div>
      <TextField name="otherAllergens" label={t("otherAllergens")} defaultValue={others?.join(", ")} maxLength={300} />
      <Choice name="noAllergens" label={t("noAllergens")} defaultChecked={value?.length === 0} />
    </fieldset>
  );
}

export function HiddenField({ locale, value }: FieldProps<boolean>): ReactNode {
  return (
    <div className="text-sm font-medium">
      <Choice name="hidden" label={catalogMessages(locale)("hide")} defaultChecked={value} />
    </div>
  );
}
