import * as results from "@/components/bridge/results";
import { sessionOf } from "@/components/widgets/state/memory";
import { showDetail } from "@/components/widgets/state/views";
import { trailOf, type Widget } from "@/components/widgets/state/widget";
import { latestRequest } from "./ideas";
import { changeView, expand, openView } from "./navigation";
import { preloadSession } from "./session";
import { callTool } from "./tasks";

export interface GiftLink {
  id: string;
  url?: string;
  /** One that the shopper chose. */
  variantId?: string;
  for?: string;
}

export function openGift(widget: Widget, gift: GiftLink): void {
  const cards = trailOf(widget).flatMap((view) =>
    view.name === "ideas" ? [...view.ideas.items, ...view.ideas.meta.nearest] : [],
  );
  const card = cards.findLast(({ id }) => id === gift.id);
  function open(): void {
    openView(widget, "detail", async () => {
      const detail = await callTool(
        widget,
        "get_gift",
        { giftId: gift.id, variantId: gift.variantId ?? card?.variantId },
        results.giftResult,
      );
      return { ...showDetail(detail, card, gift.variantId, latestRequest(widget).mustHave), for: gift.for };
    });
    if (sessionOf(widget)) preloadSession(widget);
  }
  expand(widget, open, { intent: "detail", giftId: gift.id }, gift.url);
}

/** For a gift with more variants than a result lists: fetches those closest to the choices made. */
export async function loadVariants(
  widget: Widget,
  giftId: string,
  options: Record<string, string>,
): Promise<results.Variant[]> {
  const detail = await callTool(widget, "get_gift", { giftId, options }, results.giftResult);
  changeView(widget, "detail", (view) => (view.detail.gift.id === giftId ? { detail } : {}));
  return detail.gift.variants;
}

export function compareGifts(widget: Widget, giftIds: string[]): void {
  openView(widget, "compare", async () => ({
    name: "compare",
    comparison: await callTool(
      widget,
      "compare_gifts",
      { giftIds, currency: latestRequest(widget).budget?.currency },
      results.comparison,
    ),
  }));
}
