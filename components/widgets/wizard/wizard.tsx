import { type ReactNode, useState } from "react";
import type { ShopOverview } from "@/components/bridge/results";
import { findIdeas } from "@/components/widgets/actions/ideas";
import { Action } from "@/components/widgets/parts/action";
import { Heading } from "@/components/widgets/parts/heading";
import { amountOf, numberWithin } from "@/components/widgets/parts/numbers";
import { useWidget } from "@/components/widgets/state/hooks";
import { commit } from "@/components/widgets/state/memory";
import type { WizardView } from "@/components/widgets/state/views";
import { criteriaOf, MOST_AGE } from "./answers";
import { Description } from "./description";
import { BudgetStep, InterestsStep, KeptExclusions, OccasionStep, WhoStep } from "./steps";

const STEPS = [
  { name: "who", Fields: WhoStep },
  { name: "interests", Fields: InterestsStep },
  { name: "occasion", Fields: OccasionStep },
  { name: "budget", Fields: BudgetStep },
] as const;

/** Every question may be skipped but a child's age, without which a gift could be unsafe. */
function faultOf(step: string, { relationship, age, budget }: WizardView): "ageError" | "amountError" | undefined {
  const ageNeeded = age !== "" || relationship === "child";
  if (step === "who" && ageNeeded && numberWithin(age, 0, MOST_AGE) === undefined) return "ageError";
  if (step === "budget" && budget !== "" && amountOf(budget) === undefined) return "amountError";
  return undefined;
}

export function Wizard({ answers }: { answers: WizardView }): ReactNode {
  const { widget, state, t } = useWidget();
  const [checked, setChecked] = useState(false);
  const { step } = answers;
  const { name, Fields } = STEPS[step] ?? STEPS[0];
  const { shop } = state;
  if (!shop) return null;
  const last = step === STEPS.length - 1;
  const fault = faultOf(name, answers);

  /** Saved with the host only at each step, not at each key. */
  function change(part: Partial<WizardView>): void {
    const draft = { ...answers, ...part };
    widget.store.set({ draft, touched: true, views: state.views.map((view) => (view === answers ? draft : view)) });
  }

  function goTo(next: number): void {
    setChecked(false);
    change({ step: next });
    commit(widget, {});
  }

  const advance = (): void => {
    if (fault) return setChecked(true);
    goTo(last ? step : step + 1);
    if (last) find(answers);
  };

  const find = (given: WizardView): void => {
    widget.store.set({ draft: undefined });
    findIdeas(widget, criteriaOf(given, shop.currency));
  };

  const startFrom = (guide: ShopOverview["wizard"]["guides"][number]): void => {
    const given = {
      ...answers,
      interests: [guide.name],
      occasion: guide.occasion ?? answers.occasion,
      relationship: guide.relationship ?? answers.relationship,
    };
    if (!faultOf(name, given)) return find(given);
    change(given);
    setChecked(true);
  };

  const topic = name === "interests" && shop.wizard.interests.length === 0 ? "kinds" : name;
  const describes = widget.kind === "finder" && step === 0;
  return (
    <div className={`mx-auto grid gap-x-10 gap-y-7 sm:py-4 ${describes ? "md:grid-cols-[2fr_3fr]" : "max-w-xl"}`}>
      {step === 0 && shop.wizard.guides.length > 0 && (
        <fieldset className="col-span-full min-w-0">
          <legend className="heading-xs mb-3">{t("legend_guides")}</legend>
          <div className="flex flex-wrap gap-2">
            {shop.wizard.guides.map((guide) => (
              <button
                key={guide.name}
                className="pill min-h-10 px-4 wrap-anywhere hover:bg-alpha/5"
                onClick={() => startFrom(guide)}
              >
                {guide.name}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {describes && <Description answers={answers} shop={shop} onChange={change} />}
      <section className="min-w-0">
        <div aria-hidden className="mb-5 flex gap-1.5">
          {STEPS.map((other, index) => (
            <span
              key={other.name}
              className={`h-1 flex-1 rounded-full ${index <= step ? "bg-primary-solid" : "bg-alpha/10"}`}
            />
          ))}
        </div>
        <p className="mb-1 text-xs text-secondary">{t("step", { number: step + 1, count: STEPS.length })}</p>
        <Heading className="heading-lg">{t(`ask_${topic}`)}</Heading>
        <p className="mt-1.5 text-secondary">{t(`hint_${name}`)}</p>
        <div className="mt-6 min-h-44 space-y-5">
          <Fields
            answers={answers}
            shop={shop}
            error={checked && fault ? t(fault) : undefined}
            onChange={change}
            onEnter={advance}
          />
          {(describes || name === "interests") && <KeptExclusions answers={answers} onChange={change} />}
        </div>
        <div className="mt-7 flex flex-row-reverse flex-wrap justify-between gap-2">
          <Action primary size="xl" className="min-w-32" onClick={advance}>
            {t(last ? "findGifts" : "next")}
          </Action>
          {step > 0 && (
            <Action size="xl" onClick={() => goTo(step - 1)}>
              {t("previous")}
            </Action>
          )}
        </div>
      </section>
    </div>
  );
}
