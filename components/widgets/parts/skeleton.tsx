import type { ReactNode } from "react";
import { CARD_GRID, CAROUSEL_COLUMNS } from "@/components/widgets/ideas/layout";
import { useWidget } from "@/components/widgets/state/hooks";
import type { ViewName } from "@/components/widgets/state/views";

/** The shape of the view that is coming, so that little moves when it does. */
export function Skeleton({ of }: { of: ViewName }): ReactNode {
  const { t, layout } = useWidget();
  const inline = layout === "inline";
  return (
    <div role="status" aria-busy>
      <span className="sr-only">{t("loading")}</span>
      {of === "ideas" && inline && (
        <>
          <Cards count={6} className={`-me-4 overflow-hidden ${CAROUSEL_COLUMNS}`} />
          <div className="h-21" />
        </>
      )}
      {of === "ideas" && !inline && (
        <>
          <div className="skeleton mb-4 h-7 w-40" />
          <div className="skeleton mb-6 h-10 rounded-xl" />
          <Cards count={6} className={CARD_GRID} />
        </>
      )}
      {of === "compare" && <Cards count={3} className="mx-auto grid max-w-2xl grid-cols-3 gap-3" />}
      {of === "detail" && (
        <div className={`grid gap-6 ${inline ? "sm:grid-cols-[2fr_3fr]" : "sm:grid-cols-2"}`}>
          <div className="skeleton aspect-square rounded-2xl" />
          <Lines />
        </div>
      )}
      {(of === "order" || of === "shortlist" || of === "wizard") && (
        <div className={inline ? "" : "mx-auto max-w-xl"}>
          <Lines />
        </div>
      )}
    </div>
  );
}

function Cards({ count, className }: { count: number; className: string }): ReactNode {
  return (
    <div className={className}>
      {Array.from({ length: count }, (_, index) => (
        <div key={index}>
          <div className="skeleton aspect-square rounded-2xl" />
          <div className="skeleton mt-3 h-4 w-4/5" />
          <div className="skeleton mt-3 h-3" />
          <div className="skeleton mt-2 h-3 w-2/3" />
          <div className="skeleton mt-5 h-4 w-1/4" />
          <div className="skeleton mt-3 h-9 rounded-full" />
        </div>
      ))}
    </div>
  );
}

function Lines(): ReactNode {
  return (
    <div className="space-y-4">
      <div className="skeleton h-6 w-1/2" />
      <div className="skeleton h-4 w-1/4" />
      <div className="skeleton h-24 rounded-2xl" />
      <div className="skeleton h-10 rounded-full" />
    </div>
  );
}
