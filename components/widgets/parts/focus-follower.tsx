import { type ReactNode, useEffect, useRef } from "react";
import { useWidget } from "@/components/widgets/state/hooks";
import { trailOf } from "@/components/widgets/state/widget";

/** How long a frame may take to grow to its content. */
const RESIZING_MS = 1_500;

/** Where the shopper was in a view when they last touched it. */
interface Place {
  scrollY: number;
  giftId?: string;
}

/**
 * When the shopper moves to another view, the keyboard, the screen reader and the scroll position move with them: to
 * its heading, or, on the way back, to the card that they left.
 */
export function FocusFollower({ children }: { children: ReactNode }): ReactNode {
  const { widget, state, layout } = useWidget();
  const content = useRef<HTMLDivElement>(null);
  const places = useRef<(Place | undefined)[]>([]);
  const trail = trailOf(widget);
  const view = state.opening ? undefined : trail.at(-1);
  const depth = view ? trail.length : undefined;
  const screen = view?.name === "wizard" ? view.step : view?.name;
  // A gift that was opened from the small form had its card in another frame of this component.
  const giftId = view?.name === "detail" ? view.detail.gift.id : undefined;

  useEffect(() => {
    if (depth === undefined) return undefined;
    if (giftId) places.current[depth - 1] = { scrollY: 0, ...places.current[depth - 1], giftId };
    function notePlace({ target }: Event): void {
      const card = target instanceof Element ? target.closest<HTMLElement>("[data-card]") : null;
      // The compare bar stands for the card last ticked, and the toolbar for the top.
      const isToolbar = target instanceof Element && target.closest("header") !== null;
      const last = isToolbar ? undefined : places.current[depth ?? 0]?.giftId;
      places.current[depth ?? 0] = { scrollY, giftId: card?.dataset.card ?? last };
    }
    document.addEventListener("click", notePlace, true);
    return () => document.removeEventListener("click", notePlace, true);
  }, [depth, giftId]);

  useEffect(() => {
    if (!widget.store.get().touched || !content.current) return undefined;
    const place = depth === undefined || typeof screen === "number" ? undefined : places.current[depth];
    if (depth !== undefined) places.current.length = depth + 1;
    const card = place?.giftId
      ? content.current.querySelector<HTMLElement>(`[data-gift="${CSS.escape(place.giftId)}"]`)
      : null;
    // The shopper may be typing in the chat by now.
    if (document.hasFocus())
      (card ?? content.current.querySelector("h1") ?? content.current).focus({ preventScroll: true });
    if (layout !== "in-place") {
      window.scrollTo(0, place?.scrollY ?? 0);
      card?.closest("li")?.scrollIntoView({ block: "nearest" });
      return undefined;
    }
    // In place, it is the page around the frame that scrolls.
    if (card) return keepInSight(card.closest("li") ?? card);
    document.querySelector("header")?.scrollIntoView({ block: "nearest" });
    parent.postMessage({ showTop: true }, "*");
    return undefined;
  }, [widget, depth, screen, layout]);

  return (
    <div ref={content} tabIndex={-1}>
      {children}
    </div>
  );
}

/** In the middle, clear of a site's sticky header, and again once the frames around it have grown to hold it. */
function keepInSight(element: Element): () => void {
  const show = (): void => element.scrollIntoView({ block: "center", behavior: "instant" });
  const timers: ReturnType<typeof setTimeout>[] = [];
  const stop = (): void => {
    removeEventListener("resize", onResize);
    timers.forEach(clearTimeout);
  };
  // The snippet's own frame grows a moment after this one, and this one is not told.
  const onResize = (): void => void timers.push(...[0, 100, 300].map((delay) => setTimeout(show, delay)));
  show();
  addEventListener("resize", onResize);
  timers.push(setTimeout(stop, RESIZING_MS));
  return stop;
}
