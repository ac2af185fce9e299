import { boolean, list, maybe, object, or, text } from "@/components/bridge/readers";
import { shopOverview, shortlist } from "@/components/bridge/results";
import { describeForModel } from "./model-context";
import { readView } from "./views";
import { trailOf, type Widget, type WidgetState } from "./widget";

const SESSION_KEY = "giftgenius-session";

export const savedState = object({
  origin: text,
  views: list(readView),
  expanded: or(boolean, false),
  sessionId: maybe(text),
  shortlist: maybe(shortlist),
  shop: maybe(shopOverview),
});

/** Applies what the shopper did, saves it with the host, and tells the model. Never called without a user's action. */
export function commit(widget: Widget, change: Partial<WidgetState>): void {
  widget.store.set({ ...change, touched: true });
  const state = widget.store.get();
  widget.bridge.remember({ forModel: describeForModel(trailOf(widget), state), viewState: savedState(state) });
}

/**
 * The session of this widget, or else of the call that mounted it. Failing those, the tab's storage may hold the one
 * that an earlier widget started.
 */
export function sessionOf({ bridge, store }: Widget): string | undefined {
  const stored = maybe(() => text(sessionStorage.getItem(SESSION_KEY)));
  return store.get().sessionId ?? maybe(text)(bridge.host.get().input?.sessionId) ?? stored(undefined);
}

export function shareSession(sessionId: string): void {
  try {
    sessionStorage.setItem(SESSION_KEY, sessionId);
  } catch {
    // A sandboxed frame has no storage. The model can still pass the session on.
  }
}
