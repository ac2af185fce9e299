import type { ReactNode } from "react";
import { choice, field } from "@/app/admin/_lib/fields";
import type { PageVisit } from "@/app/admin/_lib/page-guard";
import { ActionForm } from "@/components/admin/action-form";
import { Choice } from "@/components/ui/field";
import { catalogMessages, shellMessages } from "@/lib/i18n/messages";
import { NEEDS } from "@/lib/recommender/inspect/readiness";
import {
  AllergensField,
  AudienceField,
  DeliveryField,
  InterestsField,
  KindField,
  MinAgeField,
  OccasionsField,
  StyleField,
} from "./correction-fields";

export const SELECTION_FORM = "selection";

const MENDED_BY = { noAllergens: "allergens", unknownKind: "kind", seemsPhysical: "delivery" };

/** Changes only the parts that are ticked, each of which then shows its fields. */
export function SelectionForm({
  visit: { locale, query, here },
  total,
}: {
  visit: PageVisit;
  total: number;
}): ReactNode {
  const t = catalogMessages(locale);
  const filters = Object.fromEntries(
    ["search", "status", "interest", "need"].map((name) => [name, field(query, name)]),
  );
  const need = choice(query, "need", NEEDS);
  const mended = need && MENDED_BY[need];
  const parts = {
    interests: <InterestsField locale={locale} />,
    kind: <KindField locale={locale} />,
    audience: <AudienceField locale={locale} />,
    occasions: <OccasionsField locale={locale} />,
    style: <StyleField locale={locale} />,
    delivery: <DeliveryField locale={locale} value="physical" />,
    minAge: <MinAgeField locale={locale} />,
    allergens: <AllergensField locale={locale} />,
    hidden: (
      <div className="grid gap-2.5 text-sm">
        <Choice type="radio" name="hidden" value="on" label={t("hide")} defaultChecked />
        <Choice type="radio" name="hidden" value="" label={t("show")} />
      </div>
    ),
  };
  const names = (Object.keys(parts) as (keyof typeof parts)[]).sort(
    (a, b) => Number(b === mended) - Number(a === mended),
  );
  return (
    <ActionForm
      id={SELECTION_FORM}
      action="/admin/catalog/correct/selection"
      submit={shellMessages(locale)("save")}
      values={{ ...filters, back: here }}
    >
      <p className="text-sm text-muted">{t("selectionHint")}</p>
      {names.map((part) => (
        <div key={part} className="group rounded-box border p-3">
          <Choice name="change" value={part} label={t(`change_${part}`)} defaultChecked={part === mended} />
          <div className="mt-3 hidden group-has-[[name=change]:checked]:block">{parts[part]}</div>
        </div>
      ))}
      <Choice name="everyMatch" label={t("everyMatch", { count: total })} />
    </ActionForm>
  );
}
