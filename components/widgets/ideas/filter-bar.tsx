import { type ReactNode, useEffect, useRef, useState } from "react";
import { maybe, or, text } from "@/components/bridge/readers";
import { budget } from "@/components/bridge/results";
import type { Fields } from "@/components/bridge/types";
import { applyFilters } from "@/components/widgets/actions/ideas";
import { SelectField, TextField } from "@/components/widgets/parts/field";
import { amountOf, isComingDay, today } from "@/components/widgets/parts/numbers";
import { useWidget } from "@/components/widgets/state/hooks";
import type { IdeasView } from "@/components/widgets/state/views";

const TYPING_PAUSE_MS = 500;

type Draft = Record<"min" | "max" | "category" | "delivery" | "neededBy", string>;

function draftOf(criteria: Fields): Draft {
  const limits = maybe(budget)(criteria.budget);
  const field = or(text, "");
  return {
    min: String(limits?.min || ""),
    max: String(limits?.max ?? ""),
    category: field(criteria.category),
    delivery: field(criteria.delivery),
    neededBy: field(criteria.neededBy),
  };
}

function faultsOf({ min, max, neededBy }: Draft): { price: boolean; day: boolean } {
  const priceFits = amountOf(max) === undefined ? max === "" : Number(min) <= Number(max);
  return { price: !priceFits || Number(min) < 0, day: neededBy !== "" && !isComingDay(neededBy) };
}

function filtersOf(draft: Draft, currency: string | undefined): Fields {
  const [min, max] = [amountOf(draft.min), amountOf(draft.max)];
  return {
    budget: (min ?? max) && currency ? { min, max, currency } : undefined,
    category: draft.category || undefined,
    delivery: draft.delivery || undefined,
    neededBy: draft.neededBy || undefined,
  };
}

export function FilterBar({ view, onBusy }: { view: IdeasView; onBusy: (busy: boolean) => void }): ReactNode {
  const { widget, state, t } = useWidget();
  const [draft, setDraft] = useState(() => draftOf(view.criteria));
  const [faults, setFaults] = useState({ price: false, day: false });
  const [budgetCurrency] = useState(() => maybe(budget)(view.criteria.budget)?.currency);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);
  const currency = budgetCurrency ?? state.shop?.currency ?? view.ideas.items[0]?.price.currency;

  async function apply(next: Draft): Promise<void> {
    const found = faultsOf(next);
    setFaults(found);
    if (found.price || found.day) return;
    onBusy(true);
    const outcome = await applyFilters(widget, filtersOf(next, currency));
    if (outcome !== "overtaken") onBusy(false);
    if (outcome === "failed") setDraft(draftOf(view.criteria));
  }

  function change(part: Partial<Draft>, delayMs = TYPING_PAUSE_MS): void {
    const next = { ...draft, ...part };
    setDraft(next);
    clearTimeout(pause.current);
    pause.current = setTimeout(() => void apply(next), delayMs);
  }

  const categories = [...new Set([...(state.shop?.categories ?? []), draft.category])].filter(Boolean);
  const labels = new Map(Object.entries(state.shop?.categoryLabels ?? {}));
  const price = { type: "number", inputMode: "decimal", min: 0, step: "any", onEnter: () => change({}, 0) } as const;
  return (
    <div
      role="group"
      aria-label={t("filters")}
      className="grid grid-cols-2 gap-3 sm:grid-cols-3 md:auto-cols-fr md:grid-flow-col md:grid-cols-none"
    >
      {currency && (
        <>
          <TextField
            {...price}
            label={t("minPrice", { currency })}
            value={draft.min}
            onChange={(min) => change({ min })}
          />
          <TextField
            {...price}
            label={t("maxPrice", { currency })}
            value={draft.max}
            error={faults.price && t("priceRangeError")}
            onChange={(max) => change({ max })}
          />
        </>
      )}
      {categories.length > 0 && (
        <SelectField
          label={t("category")}
          value={draft.category}
          options={[["", t("all")], ...categories.map((name): [string, string] => [name, labels.get(name) ?? name])]}
          onChange={(category) => change({ category }, 0)}
        />
      )}
      {(state.shop?.delivery.length !== 1 || draft.delivery) && (
        <SelectField
          label={t("delivery")}
          value={draft.delivery}
          options={[
            ["", t("all")],
            ["physical", t("shipped")],
            ["digital", t("byEmail")],
          ]}
          onChange={(delivery) => change({ delivery }, 0)}
        />
      )}
      <TextField
        type="date"
        label={t("neededBy")}
        min={today()}
        value={draft.neededBy}
        error={faults.day && t("pastDayError")}
        onChange={(neededBy) => change({ neededBy })}
      />
    </div>
  );
}
