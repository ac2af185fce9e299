import type { ReactNode } from "react";
import { request, type ShopOverview } from "@/components/bridge/results";
import { TextField } from "@/components/widgets/parts/field";
import { type Pill, Pills } from "@/components/widgets/parts/pills";
import { ChipRow } from "@/components/widgets/request/chip-row";
import { chipsOf } from "@/components/widgets/request/chips";
import { useWidget, type WidgetTools } from "@/components/widgets/state/hooks";
import { isWidgetMessage } from "@/components/widgets/state/language";
import type { WizardView } from "@/components/widgets/state/views";
import { joinExclusions } from "@/lib/contracts/request";
import { MOST_AGE, MOST_INTERESTS } from "./answers";

const FEW_INTERESTS = 10;

export interface StepProps {
  answers: WizardView;
  shop: ShopOverview;
  error?: string;
  onChange: (part: Partial<WizardView>) => void;
  onEnter: () => void;
}

/** What the shop offers, and any answer that the request already holds. */
function pillsOf(
  offered: string[],
  chosen: string[],
  labels: Record<string, string>,
  { t, locale }: WidgetTools,
  prefix = "",
): Pill[] {
  return [...new Set([...chosen.filter((value) => value && !offered.includes(value)), ...offered])].map((value) => {
    const message = prefix + value;
    const label =
      prefix && isWidgetMessage(message) ? t(message) : (Object.hasOwn(labels, value) && labels[value]) || value;
    return { value, label: label.charAt(0).toLocaleUpperCase(locale) + label.slice(1) };
  });
}

/** The exclusions that the wizard was opened with. They stay until the shopper removes them. */
export function KeptExclusions({
  answers: { base, labels },
  onChange,
}: Pick<StepProps, "answers" | "onChange">): ReactNode {
  const { t, locale } = useWidget();
  const chips = chipsOf(joinExclusions(request(base), {}), labels, t, locale);
  return <ChipRow chips={chips} onRemove={({ removal }) => onChange({ base: { ...base, ...removal } })} />;
}

export function WhoStep({ answers, shop, error, onChange, onEnter }: StepProps): ReactNode {
  const tools = useWidget();
  const { t } = tools;
  return (
    <>
      <Pills
        large
        hideLegend
        legend={t("ask_who")}
        pills={pillsOf([...shop.wizard.recipients, "other"], [answers.relationship], answers.labels, tools, "who_")}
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

export function InterestsStep({ answers, shop: { wizard }, onChange, onEnter }: StepProps): ReactNode {
  const tools = useWidget();
  const { t } = tools;
  const labels = { ...answers.labels, ...Object.fromEntries(wizard.interests.map(({ id, label }) => [id, label])) };
  const groups = [
    ["interests", wizard.interests.map(({ id }) => id)],
    // A shop with gifts for many hobbies has too many kinds to list.
    ["kinds", wizard.interests.length < FEW_INTERESTS ? wizard.kinds : []],
    ["styles", wizard.styles],
  ] as const;
  return (
    <>
      {groups.map(([name, offered]) => {
        const chosen = answers[name];
        const pills = pillsOf([...offered], chosen, labels, tools).map((pill) => ({
          ...pill,
          disabled: chosen.length >= MOST_INTERESTS && !chosen.includes(pill.value),
        }));
        const toggle = (value: string): void =>
          onChange({ [name]: chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value] });
        return (
          pills.length > 0 && (
            <Pills key={name} large legend={t(`legend_${name}`)} {...{ pills, chosen }} onChoose={toggle} />
          )
        );
      })}
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField
          label={t("otherInterests")}
          placeholder={wizard.interests.length > 0 ? t("otherInterestsExample") : undefined}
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

export function OccasionStep({ answers, shop, onChange }: StepProps): ReactNode {
  const tools = useWidget();
  const { t } = tools;
  return (
    <Pills
      large
      hideLegend
      legend={t("ask_occasion")}
      pills={pillsOf([...shop.wizard.occasions, "none"], [answers.occasion], answers.labels, tools, "occasion_")}
      chosen={answers.occasion}
      onChoose={(occasion) => onChange({ occasion })}
    />
  );
}

export function BudgetStep({ answers, shop: { wizard, currency }, error, onChange, onEnter }: StepProps): ReactNode {
  const { t, money } = useWidget();
  const amounts = wizard.budgets.map((amount) => ({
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
