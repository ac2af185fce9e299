import type { ReactNode } from "react";
import { useWidget } from "@/components/widgets/state/hooks";

/** Marks a gift that meets the filters but no wish, so that it is never taken for a match. */
export function NearestLabel(): ReactNode {
  const { t } = useWidget();
  return (
    <p className="pointer-events-none absolute start-2 top-2 me-12 rounded-xl bg-surface px-2 py-0.5 text-xs font-medium shadow-sm">
      {t("nearest")}
    </p>
  );
}
