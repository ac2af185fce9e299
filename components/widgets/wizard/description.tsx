import type { ReactNode } from "react";
import { findByDescription, hasModel, LONGEST_DESCRIPTION } from "@/components/widgets/actions/describe";
import { Action } from "@/components/widgets/parts/action";
import { useWidget } from "@/components/widgets/state/hooks";
import { criteriaOf } from "./answers";
import type { StepProps } from "./steps";

/** The way round the questions. */
export function Description({
  answers,
  shop: { currency },
  onChange,
}: Pick<StepProps, "answers" | "shop" | "onChange">): ReactNode {
  const { widget, t } = useWidget();
  const { description } = answers;

  function find(): void {
    if (!description.trim()) return document.getElementById("description")?.focus();
    widget.store.set({ draft: undefined });
    findByDescription(widget, description, criteriaOf(answers, currency));
  }

  return (
    <section className="flex flex-col gap-3 self-start rounded-2xl bg-alpha/4 p-4">
      <label htmlFor="description" className="heading-xs">
        {t("describe")}
      </label>
      <textarea
        id="description"
        rows={3}
        dir="auto"
        enterKeyHint="search"
        maxLength={LONGEST_DESCRIPTION}
        placeholder={t("describeExample")}
        className="control h-auto resize-none py-2"
        value={description}
        onChange={({ target }) => onChange({ description: target.value })}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          find();
        }}
      />
      <Action primary size="xl" onClick={find}>
        {t("showIdeas")}
      </Action>
      {hasModel(widget) && <p className="text-xs text-secondary">{t("modelReads")}</p>}
    </section>
  );
}
