import { maybe, number, object } from "@/components/bridge/readers";
import { commit } from "./memory";
import type { View } from "./views";
import { layoutOf, type Widget } from "./widget";

const entry = maybe(object({ depth: number }));

/** Gives each view an entry in the browser's history, so that its Back and Forward work. Only our own hosts allow it. */
export function followHistory(widget: Widget): void {
  if (!document.querySelector("meta[name=giftgenius-history]")) return;
  const { store, bridge } = widget;
  let depth = 0;
  let isRewinding = false;
  /** With the views that Forward leads to. */
  let visited: View[] = [];

  function keepUp(): void {
    const { views } = store.get();
    const wanted = widget.kind === "finder" || layoutOf(widget) === "fullscreen" ? Math.max(0, views.length - 1) : 0;
    visited = wanted > depth ? views : [...views, ...visited.slice(views.length)];
    if (isRewinding) return;
    while (depth < wanted) history.pushState({ depth: ++depth }, "");
    if (depth === wanted) return;
    isRewinding = true;
    history.go(wanted - depth);
    depth = wanted;
  }

  history.scrollRestoration = "manual";
  addEventListener("popstate", ({ state }) => {
    const wasRewinding = isRewinding;
    isRewinding = false;
    depth = entry(state)?.depth ?? 0;
    if (wasRewinding) keepUp();
    else commit(widget, { views: visited.slice(0, depth + 1), opening: undefined, notice: undefined });
  });
  store.subscribe(keepUp);
  bridge.host.subscribe(keepUp);
}
