import type { ReactNode } from "react";
import { useWidget } from "@/components/widgets/state/hooks";
import { type IdeasView, nearestCards } from "@/components/widgets/state/views";
import { GiftCard } from "./gift-card";

/** Gifts that meet the filters but no wish, each labelled so that it is never taken for a match. */
export function NearestCards({ view }: { view: IdeasView }): ReactNode {
  const { t } = useWidget();
  const label = (
    <p className="pointer-events-none absolute start-2 top-2 me-2 rounded-xl bg-surface px-2 py-0.5 text-xs font-medium shadow-sm">
      {t("nearest")}
    </p>
  );
  return nearestCards(view).map((card) => <GiftCard key={card.id} card={card} overlay={label} />);
}
