import type { ReactNode } from "react";
import type { ShopOverview } from "@/components/bridge/results";
import { TextField } from "@/components/widgets/parts/field";
import { Pills } from "@/components/widgets/parts/pills";
import { useWidget } from "@/components/widgets/state/hooks";
import type { WizardView } from "@/components/widgets/state/views";
import { budgetChoices, MOST_AGE, MOST_INTERESTS, OCCASIONS, RELATIONSHIPS } from "./answers";

export interface StepProps {
  answers: WizardView;
  shop: ShopOverview;
  error?: string;
  onChange: (part: Partial<WizardView>) => void;
  onEnter: () => void;
}

export function WhoStep({ answers, error, onChange, onEnter }: StepProps): ReactNode {
  const { t } = useWidget();
  return (
    <>
      <Pills
        large
        hideLegend
        legend={t("ask_who")}
        pills={RELATIONSHIPS.map((value) => ({ value, label: t(`who_${value}`) }))}
        chosen={answers.relationship}
        onChoose={(relationship) => onChange({ relationship })}
      />
      <TextField
        className="max-w-56"
        type="number"
        inputMode="numeric"
        min={0}
        max={MOST_AGE}
        label={t(answers.relationship === "child" ? "age" : "ageOptional")}
        value={answers.age}
        error={error}
        onChange={(age) => onChange({ age })}
        onEnter={onEnter}
      />
    </>
  );
}

export function InterestsStep({ answers, shop, onChange, onEnter }: StepProps): ReactNode {
  const { t, locale } = useWidget();
  const { interests } = answers;
  const full = interests.length >= MOST_INTERESTS;
  return (
    <>
      <Pills
        large
        hideLegend
        legend={t("ask_interests")}
        pills={shop.interests.map(({ id, label }) => ({
          value: id,
          label: label.charAt(0).toLocaleUpperCase(locale) + label.slice(1),
          disabled: full && !interests.includes(id),
        }))}
        chosen={interests}
        onChoose={(id) =>
          onChange({
            interests: interests.includes(id) ? interests.filter((other) => other !== id) : [...interests, id],
          })
        }
      />
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField
          label={t("otherInterests")}
          placeholder={t("otherInterestsExample")}
          value={answers.otherInterests}
          onChange={(otherInterests) => onChange({ otherInterests })}
          onEnter={onEnter}
        />
        <TextField
          label={t("avoid")}
          placeholder={t("avoidExample")}
          value={answers.avoid}
          onChange={(avoid) => onChange({ avoid })}
          onEnter={onEnter}
        />
      </div>
    </>
  );
}

export function OccasionStep({ answers, onChange }: StepProps): ReactNode {
  const { t } = useWidget();
  return (
    <Pills
      large
      hideLegend
      legend={t("ask_occasion")}
      pills={OCCASIONS.map((value) => ({ value, label: t(`occasion_${value}`) }))}
      chosen={answers.occasion}
      onChoose={(occasion) => onChange({ occasion })}
    />
  );
}

export function BudgetStep({ answers, shop: { prices, currency }, error, onChange, onEnter }: StepProps): ReactNode {
  const { t, money } = useWidget();
  const amounts = budgetChoices(prices).map((amount) => ({
    value: String(amount),
    label: t("upTo", { price: money({ amount, currency }) }),
  }));
  return (
    <>
      <Pills
        large
        hideLegend
        legend={t("ask_budget")}
        pills={[...amounts, { value: "", label: t("noLimit") }]}
        chosen={answers.budget}
        onChoose={(budget) => onChange({ budget })}
      />
      <TextField
        className="max-w-56"
        type="number"
        inputMode="decimal"
        min={0}
        step="any"
        label={t("maxPrice", { currency })}
        value={answers.budget}
        error={error}
        onChange={(budget) => onChange({ budget })}
        onEnter={onEnter}
      />
    </>
  );
}
