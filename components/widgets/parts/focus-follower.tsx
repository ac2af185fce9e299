import { type ReactNode, useEffect, useRef } from "react";
import { useWidget } from "@/components/widgets/state/hooks";
import { trailOf } from "@/components/widgets/state/widget";

/**
 * When the shopper moves to another view, the keyboard, the screen reader and the scroll position move with them: to
 * its heading, or, on the way back from a gift, to that gift's card.
 */
export function FocusFollower({ children }: { children: ReactNode }): ReactNode {
  const { widget, state, layout } = useWidget();
  const content = useRef<HTMLDivElement>(null);
  const lastGift = useRef<string>(undefined);
  const trail = trailOf(widget);
  const view = state.opening ? undefined : trail.at(-1);
  const place = view && `${trail.length} ${view.name} ${view.name === "wizard" ? view.step : ""}`;
  const giftId = view?.name === "detail" ? view.detail.gift.id : undefined;

  useEffect(() => {
    const cameFrom = lastGift.current;
    lastGift.current = giftId;
    if (!widget.store.get().touched || !content.current) return;
    const card = cameFrom && content.current.querySelector<HTMLElement>(`[data-gift="${CSS.escape(cameFrom)}"]`);
    const target = card || (content.current.querySelector("h1") ?? content.current);
    // The shopper may be typing in the chat by now.
    if (document.hasFocus()) target.focus({ preventScroll: true });
    if (card) card.closest("li")?.scrollIntoView({ block: "nearest" });
    // In place, it is the page around the frame that has scrolled.
    else if (layout === "in-place") document.querySelector("header")?.scrollIntoView({ block: "nearest" });
    else window.scrollTo(0, 0);
  }, [widget, place, giftId, layout]);

  return (
    <div ref={content} tabIndex={-1}>
      {children}
    </div>
  );
}
