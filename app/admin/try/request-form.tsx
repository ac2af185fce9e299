import type { ComponentProps, ReactNode } from "react";
import { countryOptions } from "@/app/admin/_lib/country-options";
import { field } from "@/app/admin/_lib/fields";
import { occasionOptions } from "@/app/admin/_lib/taxonomy-labels";
import type { Visit } from "@/app/admin/_lib/visit";
import { Disclosure } from "@/components/admin/disclosure";
import { type Option, Options } from "@/components/admin/options";
import { Button } from "@/components/ui/button";
import { SelectField, TextField } from "@/components/ui/field";
import { tryMessages } from "@/lib/i18n/messages";

const RARE_FIELDS = [
  "alreadyHas",
  "relationship",
  "gender",
  "min",
  "country",
  "neededBy",
  "delivery",
  "category",
  "quantity",
] as const;

type Name = (typeof RARE_FIELDS)[number] | "interests" | "max" | "age" | "occasion" | "avoid";

export function RequestForm({ visit: { locale, query, storefront } }: { visit: Visit }): ReactNode {
  const t = tryMessages(locale);
  const named = (name: Name): { name: string; label: string; defaultValue: string } => ({
    name,
    label: t(name, { currency: storefront.currency }),
    defaultValue: field(query, name),
  });
  const input = (name: Name, props: ComponentProps<"input"> = {}): ReactNode => (
    <TextField {...named(name)} {...props} />
  );
  const select = (name: Name, options: Option[]): ReactNode => (
    <SelectField {...named(name)}>
      <Options blank="—" of={options} />
    </SelectField>
  );
  const amount = { inputMode: "decimal" } as const;
  const grid = "grid grid-cols-2 items-end gap-3 md:grid-cols-4";

  return (
    <form action="/admin/try#result" className="grid grid-cols-1 gap-4">
      <TextField {...named("interests")} hint={t("interestsHint")} />
      <div className={grid}>
        {input("max", amount)}
        {input("age", amount)}
        {select("occasion", occasionOptions(locale))}
        {input("avoid")}
      </div>
      <Disclosure label={t("moreFilters")} open={RARE_FIELDS.some((name) => field(query, name))}>
        <div className={grid}>
          {input("alreadyHas")}
          {input("relationship")}
          {select(
            "gender",
            (["female", "male"] as const).map((value) => ({ value, label: t(value) })),
          )}
          {input("min", amount)}
          {select("country", countryOptions(locale))}
          {input("neededBy", { type: "date" })}
          {select(
            "delivery",
            (["physical", "digital"] as const).map((value) => ({ value, label: t(value) })),
          )}
          {input("category")}
          {input("quantity", { type: "number", min: 1 })}
        </div>
      </Disclosure>
      <Button look="primary" className="justify-self-start">
        {t("run")}
      </Button>
    </form>
  );
}
