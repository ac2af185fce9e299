import type { ReactNode } from "react";
import { capitalised, interestOptions, kindOptions, occasionOptions } from "@/app/admin/_lib/taxonomy-labels";
import { ChipPicker } from "@/components/admin/chip-picker";
import { type Option, Options } from "@/components/admin/options";
import { Choice, SelectField, TextField } from "@/components/ui/field";
import { languageOf } from "@/lib/contracts/language";
import { catalogMessages, shellMessages, tryMessages } from "@/lib/i18n/messages";
import { allergenNamed, allergenNames } from "@/lib/services/admin/allergens";
import { AUDIENCES } from "./read-correction";

interface FieldProps<Value> {
  locale: string;
  value?: Value | null;
}

export function InterestsField({ locale, value }: FieldProps<string[]>): ReactNode {
  const t = catalogMessages(locale);
  const texts = { label: t("interests"), add: t("addInterest"), remove: shellMessages(locale)("remove") };
  return <ChipPicker name="interests" options={interestOptions(locale)} initial={value ?? []} texts={texts} />;
}

function ChoiceOf({
  name,
  locale,
  value,
  of,
}: FieldProps<string> & { name: "kind" | "audience" | "delivery"; of: Option[] }): ReactNode {
  const t = catalogMessages(locale);
  return (
    <SelectField name={name} label={t(name)} defaultValue={value ?? ""}>
      <Options blank={t("asFound")} of={of} />
    </SelectField>
  );
}

export function KindField(props: FieldProps<string>): ReactNode {
  return <ChoiceOf {...props} name="kind" of={kindOptions(props.locale)} />;
}

export function AudienceField(props: FieldProps<string>): ReactNode {
  const t = catalogMessages(props.locale);
  return <ChoiceOf {...props} name="audience" of={AUDIENCES.map((value) => ({ value, label: t(`for_${value}`) }))} />;
}

export function DeliveryField(props: FieldProps<string>): ReactNode {
  const ways = (["physical", "digital"] as const).map((value) => ({ value, label: tryMessages(props.locale)(value) }));
  return <ChoiceOf {...props} name="delivery" of={ways} />;
}

export function OccasionsField({ locale, value }: FieldProps<string[]>): ReactNode {
  const t = catalogMessages(locale);
  const texts = { label: t("occasions"), add: t("addOccasion"), remove: shellMessages(locale)("remove") };
  return <ChipPicker name="occasions" options={occasionOptions(locale)} initial={value ?? []} texts={texts} />;
}

export function StyleField({ locale, value }: FieldProps<string[]>): ReactNode {
  const t = catalogMessages(locale);
  return <TextField name="style" label={t("style")} hint={t("styleHint")} defaultValue={value?.join(", ")} />;
}

export function MinAgeField({ locale, value }: FieldProps<number | null>): ReactNode {
  const t = catalogMessages(locale);
  return (
    <TextField
      inputMode="decimal"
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
      <TextField name="otherAllergens" label={t("otherAllergens")} defaultValue={others?.join(", ")} />
      <Choice name="noAllergens" label={t("noAllergens")} defaultChecked={value?.length === 0} />
    </fieldset>
  );
}

export function HiddenField({ locale, value }: FieldProps<boolean>): ReactNode {
  return (
    <div className="text-sm font-medium">
      <Choice name="hidden" label={catalogMessages(locale)("hide")} defaultChecked={value ?? false} />
    </div>
  );
}
