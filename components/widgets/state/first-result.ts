import { maybe, object, type Reader } from "@/components/bridge/readers";
import * as results from "@/components/bridge/results";
import { dataOf, isErrorResult, textOf } from "@/components/bridge/tool-result";
import type { Fields, HostState } from "@/components/bridge/types";
import type { WidgetKind } from "@/components/widgets/kinds";
import { savedState } from "./memory";
import { newWizard, showDetail, showIdeas, subjectOf, type View } from "./views";
import { catalogLocaleOf, type Failure, type Widget } from "./widget";

/** How long to wait for the other bridge, after a result that cannot be used. */
const SECOND_SOURCE_MS = 1_000;
/** How long to wait for a result before repeating a read-only call. */
const REPEAT_AFTER_MS = 3_000;
const GIVE_UP_MS = 15_000;

/**
 * Some hosts mount a new widget for a widget's own call. If they also lose every result, each would repeat the call and
 * mount the next. Only the arguments are sure to reach it, so a repeat is marked in its locale, whose case means nothing.
 */
const markAsRepeat = (locale: string): string => locale.charAt(0) + locale.slice(1).toUpperCase();
const isRepeat = (input?: Fields): boolean => /^[a-z][A-Z]/.test(String(input?.locale));

const withShop = object({ shop: results.shopOverview });

const forFinder = object({ shop: results.shopOverview, opened: maybe(results.giftResult) });

const FIRST_VIEW: Record<WidgetKind, Reader<View>> = {
  cards: (data) => showIdeas(results.ideas(data)),
  detail: (data) => showDetail(results.giftResult(data)),
  compare: (data) => ({ name: "compare", comparison: results.comparison(data) }),
  order: (data) => ({ name: "order", order: results.order(data) }),
  finder(data) {
    const { opened } = forFinder(data);
    return opened ? showDetail(opened) : newWizard();
  },
};

/**
 * Gets the widget its first view, from the best source that works: the host's result, the state saved before a
 * reload, or the same call made once more. Bad data never replaces good, and it keeps listening after giving up.
 */
export function followFirstResult(widget: Widget): void {
  const { bridge, store } = widget;
  let seen: HostState = {};
  let repeated = false;
  /** The last result that had words, which an emptied one from the other bridge must not push out. */
  let worded: unknown;
  let giveUp: ReturnType<typeof setTimeout> | undefined;

  function fail(kind: Failure["kind"], result?: unknown): void {
    const { views, failure } = store.get();
    if (views.length === 0 && (kind !== "lost" || !failure)) store.set({ failure: { kind, text: textOf(result) } });
  }

  async function recover(): Promise<void> {
    const { views, failure } = store.get();
    if (views.length > 0 || repeated || (failure && failure.kind !== "lost")) return;
    const call = readOnlyCall(widget.kind, seen.input, worded);
    if (call && bridge.can("callTool") && !isRepeat(seen.input)) {
      repeated = true;
      const args = { ...call.args, locale: markAsRepeat(catalogLocaleOf(widget)) };
      const result = await bridge.callTool(call.name, args).catch(() => undefined);
      if (store.get().views.length === 0) show(widget, result);
      if (isErrorResult(result)) fail("error", result);
      fail("lost", worded ?? result);
    } else if (seen.result !== undefined) fail("lost", worded);
  }

  function wait(): void {
    if (store.get().failure?.kind === "lost" && !worded) store.set({ failure: undefined });
    clearTimeout(giveUp);
    giveUp = setTimeout(() => repeated || fail("lost", worded), GIVE_UP_MS);
  }

  function onHostChange(): void {
    const before = seen;
    seen = bridge.host.get();
    if (store.get().touched) return;
    if (textOf(seen.result)) worded = seen.result;
    if (seen.result !== before.result && !show(widget, seen.result)) {
      if (isErrorResult(seen.result)) fail("error", seen.result);
      else setTimeout(() => void recover(), SECOND_SOURCE_MS);
    }
    if (seen.viewState !== before.viewState) restore(widget);
    if (seen.input && !before.input) {
      // A call that needs approval gets its arguments only then, however long the shopper took.
      wait();
      setTimeout(() => void recover(), REPEAT_AFTER_MS);
    }
    if (seen.cancelled && !before.cancelled) fail("cancelled");
  }

  wait();
  bridge.host.subscribe(onHostChange);
  onHostChange();
}

function show(widget: Widget, result: unknown): boolean {
  const view = dataOf(result, FIRST_VIEW[widget.kind]);
  if (!view) return false;
  const shop = dataOf(result, withShop)?.shop;
  widget.store.set({ views: [view], origin: subjectOf(view), failure: undefined });
  restore(widget);
  if (shop) widget.store.set({ shop });
  return true;
}

function restore({ bridge, store }: Widget): void {
  const saved = maybe(savedState)(bridge.host.get().viewState);
  if (!saved || saved.views.length === 0) return;
  const { origin = saved.origin, shop = saved.shop } = store.get();
  const { sessionId, shortlist } = saved;
  store.set(origin === saved.origin ? { ...saved, shop, failure: undefined } : { sessionId, shortlist });
}

/** The call that gives this widget's data again and changes nothing. Creating an order is never one. */
function readOnlyCall(
  kind: WidgetKind,
  input: Fields = {},
  result?: unknown,
): { name: string; args: Fields } | undefined {
  if (kind === "cards" && input.giftId) return { name: "similar_gifts", args: input };
  if (kind === "cards" && Object.keys(input).length > 0) return { name: "recommend_gifts", args: input };
  if (kind === "detail" && input.giftId) return { name: "get_gift", args: input };
  if (kind === "compare" && input.giftIds) return { name: "compare_gifts", args: input };
  const orderId = input.orderId ?? /\/orders\/([\w-]{16,})/.exec(textOf(result))?.[1];
  return kind === "order" && orderId ? { name: "get_order_status", args: { orderId } } : undefined;
}
