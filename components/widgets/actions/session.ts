import { maybe, object } from "@/components/bridge/readers";
import * as results from "@/components/bridge/results";
import type { Fields } from "@/components/bridge/types";
import { commit, sessionOf, shareSession } from "@/components/widgets/state/memory";
import type { Widget } from "@/components/widgets/state/widget";
import { answersFrom } from "@/components/widgets/wizard/answers";
import { latestSearch } from "./ideas";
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

/** For a view that works without it: only the category filter and the marks on saved gifts are then missing. */
export function preloadSession(widget: Widget): void {
  const { shop, shortlist } = widget.store.get();
  if (!shop || (!shortlist && sessionOf(widget))) loadSession(widget).catch(() => undefined);
}

/** Another tab may have changed the shortlist. */
export function refreshSession(widget: Widget): void {
  if (sessionOf(widget)) loadSession(widget).catch(() => undefined);
}

export function openBrowser(widget: Widget): void {
  expand(widget, () => {
    commit(widget, {});
    preloadSession(widget);
  });
}

export function openWizard(widget: Widget): void {
  expand(widget, () =>
    openView(widget, "wizard", async () => {
      if (!widget.store.get().shop) await loadSession(widget);
      const fresh = answersFrom(latestSearch(widget), widget.store.get().shop, widget.kind === "finder");
      const { draft } = widget.store.get();
      return draft && JSON.stringify(draft.base) === JSON.stringify(fresh.base) ? draft : fresh;
    }),
  );
}

export function openShortlist(widget: Widget): void {
  expand(widget, () => openView(widget, "shortlist", () => loadSession(widget).then(() => ({ name: "shortlist" }))));
}

interface Entry {
  giftId: string;
  variantId?: string;
  for?: string;
}

export function savedEntries(widget: Widget, giftId: string): results.SavedGift[] {
  return widget.store.get().shortlist?.shortlist.filter((item) => item.giftId === giftId) ?? [];
}

export function saveGift(widget: Widget, entry: Entry, onSaved?: () => void): void {
  if (!widget.bridge.can("callTool")) return leaveToChat(widget, { ...entry, intent: "save" });
  widget.store.set({ removed: undefined });
  const saved = savedEntries(widget, entry.giftId);
  // Saying who a saved gift is for does not make it two gifts.
  const named = saved.filter((item) => item.for && item.for !== entry.for);
  const args =
    entry.for && saved.some((item) => !item.for) ? replacing(entry.giftId, [...named, entry]) : { add: [entry] };
  runTask(widget, `save ${entry.giftId}`, () =>
    changeSession(widget, "remove" in args ? "update_shortlist" : "save_gift", args).then(onSaved),
  );
}

/** Takes off one person's entry. The list is read first, since another tab may have saved the gift for someone else. */
export function removeEntry(widget: Widget, entry: results.SavedGift): void {
  const { giftId } = entry;
  runTask(widget, `save ${giftId}`, async () => {
    await loadSession(widget);
    const others = savedEntries(widget, giftId).filter((other) => other.for !== entry.for);
    await changeSession(widget, "update_shortlist", replacing(giftId, others));
    widget.store.set({ removed: entry });
  });
}

export function undoRemoval(widget: Widget, { giftId, variantId, for: name }: results.SavedGift): void {
  runTask(widget, `save ${giftId}`, async () => {
    await changeSession(widget, "save_gift", { add: [{ giftId, variantId, for: name }] });
    widget.store.set({ removed: undefined });
  });
}

/** The server removes a gift for everyone at once, so the entries to keep are saved again in the same call. */
function replacing(giftId: string, entries: Entry[]): Fields {
  const add = entries.map((entry) => ({ giftId, variantId: entry.variantId, for: entry.for }));
  return { remove: [giftId], add: add.length > 0 ? add : undefined };
}
