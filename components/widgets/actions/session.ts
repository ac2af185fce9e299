import { maybe, object } from "@/components/bridge/readers";
import * as results from "@/components/bridge/results";
import type { Fields } from "@/components/bridge/types";
import { commit, shareSession } from "@/components/widgets/state/memory";
import { newWizard } from "@/components/widgets/state/views";
import type { Widget } from "@/components/widgets/state/widget";
import { expand, leaveToChat, openView } from "./navigation";
import { callInSession, runTask } from "./tasks";

const withShop = maybe(object({ shop: results.shopOverview }));
const queues = new WeakMap<Widget, Promise<unknown>>();

/** One at a time: two first calls at once would start two sessions, and a late reply would undo a newer one. */
function changeSession(widget: Widget, tool: string, args: Fields): Promise<void> {
  async function change(): Promise<void> {
    const { shortlist, shop } = await callInSession(widget, tool, args, (data) => ({
      shortlist: results.shortlist(data),
      shop: withShop(data)?.shop ?? widget.store.get().shop,
    }));
    shareSession(shortlist.sessionId);
    commit(widget, { shortlist, shop, sessionId: shortlist.sessionId });
  }
  const done = (queues.get(widget) ?? Promise.resolve()).then(change, change);
  queues.set(widget, done);
  return done;
}

/** Brings the shop's overview and the shortlist. It may start a session, so only a user's action leads here. */
function loadSession(widget: Widget): Promise<void> {
  return changeSession(widget, "start_gift_session", {});
}

export function openBrowser(widget: Widget): void {
  expand(widget, () => {
    commit(widget, {});
    // The gifts are already here. Without the overview, only the category filter is missing.
    if (!widget.store.get().shop) loadSession(widget).catch(() => undefined);
  });
}

export function openWizard(widget: Widget): void {
  expand(widget, () =>
    openView(widget, "wizard", async () => {
      if (!widget.store.get().shop) await loadSession(widget);
      return newWizard();
    }),
  );
}

export function openShortlist(widget: Widget): void {
  expand(widget, () => openView(widget, "shortlist", () => loadSession(widget).then(() => ({ name: "shortlist" }))));
}

export function saveGift(widget: Widget, item: { giftId: string; variantId?: string; for?: string }): void {
  if (!widget.bridge.can("callTool")) return leaveToChat(widget, { ...item, intent: "save" });
  runTask(widget, `save ${item.giftId}`, () => changeSession(widget, "update_shortlist", { add: [item] }));
}

/** The server removes a gift for everyone at once, so the entries to keep are saved again in the same call. */
export function removeGift(widget: Widget, giftId: string, keep: results.SavedGift[] = []): void {
  const add = keep.map((item) => ({ giftId, variantId: item.variantId, for: item.for }));
  const args = { remove: [giftId], add: add.length > 0 ? add : undefined };
  runTask(widget, `save ${giftId}`, () => changeSession(widget, "update_shortlist", args));
}
