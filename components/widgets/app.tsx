import type { ReactNode } from "react";
import { ComparisonTable } from "./compare/comparison-table";
import { Detail } from "./detail/detail";
import { Browser } from "./ideas/browser";
import { Carousel } from "./ideas/carousel";
import { OrderSummary } from "./order/order-summary";
import { FailureMessage } from "./parts/failure-message";
import { InlineFrame, Shell } from "./parts/frames";
import { Skeleton } from "./parts/skeleton";
import { ShortlistPage } from "./shortlist/shortlist-page";
import { useWidget } from "./state/hooks";
import type { View } from "./state/views";
import { trailOf } from "./state/widget";
import { Wizard } from "./wizard/wizard";

const FIRST_VIEW = { cards: "ideas", detail: "detail", compare: "compare", order: "order", finder: "wizard" } as const;

export function App(): ReactNode {
  const { widget, state, layout } = useWidget();
  const trail = trailOf(widget);
  const view = trail.at(-1);
  const opening = layout === "inline" ? undefined : state.opening;
  const Frame = layout === "inline" ? InlineFrame : Shell;

  if (state.failure) {
    return (
      <InlineFrame>
        <FailureMessage failure={state.failure} />
      </InlineFrame>
    );
  }
  return (
    <Frame>
      {view && !opening ? (
        <CurrentView key={trail.length} view={view} />
      ) : (
        <Skeleton of={opening?.name ?? FIRST_VIEW[widget.kind]} />
      )}
    </Frame>
  );
}

function CurrentView({ view }: { view: View }): ReactNode {
  const { layout } = useWidget();
  switch (view.name) {
    case "ideas":
      return layout === "inline" ? <Carousel view={view} /> : <Browser view={view} />;
    case "detail":
      return <Detail key={view.detail.gift.id} view={view} />;
    case "compare":
      return <ComparisonTable comparison={view.comparison} />;
    case "shortlist":
      return <ShortlistPage />;
    case "wizard":
      return <Wizard answers={view} />;
    case "order":
      return <OrderSummary order={view.order} />;
  }
}
