import type { ReactNode } from "react";
import { Choice, TextField } from "@/components/ui/field";
import type { OrderFormView } from "@/lib/contracts/order-page";
import { checkoutMessages } from "@/lib/i18n/messages";
import { describeProblem } from "@/lib/i18n/order-notes";
import { FieldGroup, fieldProps } from "./form-fields";

/** What the recipient may choose. Each answer brings its own fields, by CSS alone. */
export function PickFields(props: { form: OrderFormView; locale: string }): ReactNode {
  const { picks, typed, problems } = props.form;
  const t = checkoutMessages(props.locale);
  if (picks.length < 2) return null;
  const chosen = picks.find((pick) => pick === typed.recipientPicks) ?? picks[0];
  return (
    <FieldGroup title={t("whoChooses")}>
      <div className="grid gap-2 sm:col-span-2">
        {picks.map((pick) => (
          <Choice
            key={pick}
            type="radio"
            name="recipientPicks"
            value={pick}
            data-picks={pick || undefined}
            defaultChecked={pick === chosen}
            label={t(`picks_${pick || "none"}`)}
          />
        ))}
      </div>
      <div className="hidden gap-4 rounded-box bg-sunken p-3 group-has-[[data-picks]:checked]:grid sm:col-span-2">
        <p className="text-sm text-muted">
          {t("picksHint")} {!picks.includes("") && t("openPriceHint")}
        </p>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <TextField {...fieldProps(props, "avoid", t("avoid"))} hint={t("avoidHint")} autoComplete="off" />
          <TextField
            {...fieldProps(props, "recipientAge", t("recipientAge"))}
            hint={t("recipientAgeHint")}
            inputMode="numeric"
            autoComplete="off"
          />
        </div>
        <div>
          <Choice
            name="noRefund"
            value="yes"
            defaultChecked={Boolean(typed.noRefund)}
            autoFocus={Boolean(problems.noRefund)}
            aria-invalid={problems.noRefund && true}
            label={t("noRefund")}
          />
          {problems.noRefund && (
            <p className="ms-6.5 mt-1 text-sm text-bad">{describeProblem(problems.noRefund, props.locale)}</p>
          )}
        </div>
      </div>
    </FieldGroup>
  );
}
