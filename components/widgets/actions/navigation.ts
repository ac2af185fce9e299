import { type ChatRequest, writeChatRequest } from "@/components/widgets/chat-requests";
import { voiceOf } from "@/components/widgets/state/language";
import { commit } from "@/components/widgets/state/memory";
import type { View, ViewName } from "@/components/widgets/state/views";
import { layoutOf, trailOf, type Widget } from "@/components/widgets/state/widget";
import { noticeOf, runTask } from "./tasks";

const MOST_VIEWS = 12;

export function pushView(widget: Widget, view: View): void {
  const views = [...trailOf(widget), view];
  if (views.length > MOST_VIEWS) views.splice(1, 1);
  commit(widget, { views, opening: undefined, notice: undefined });
}

/** From its first view, an app that grew in place within a chat goes back to its small form. */
export function canGoBack(widget: Widget): boolean {
  const { views, opening } = widget.store.get();
  return views.length > 1 || opening !== undefined || (layoutOf(widget) === "in-place" && widget.kind !== "finder");
}

export function goBack(widget: Widget): void {
  const { views, opening } = widget.store.get();
  if (!opening && views.length === 1) return commit(widget, { expanded: false, notice: undefined });
  commit(widget, { views: opening ? views : views.slice(0, -1), opening: undefined, notice: undefined });
}

/** Changes the latest view of a kind. */
export function changeView<Name extends ViewName>(
  widget: Widget,
  name: Name,
  change: (view: Extract<View, { name: Name }>) => Partial<Extract<View, { name: Name }>>,
): void {
  const views = trailOf(widget);
  const index = views.findLastIndex((view) => view.name === name);
  const view = views[index] as Extract<View, { name: Name }> | undefined;
  if (view) commit(widget, { views: views.with(index, { ...view, ...change(view) }) });
}

/** Shows a skeleton, then the view. A view that the shopper has meanwhile turned away from is dropped. */
export function openView(widget: Widget, name: ViewName, load: () => Promise<View>): void {
  const { store } = widget;
  const opening = { name };
  store.set({ opening, notice: undefined, touched: true });
  load().then(
    (view) => store.get().opening === opening && pushView(widget, view),
    (error: unknown) => {
      const notice = noticeOf(error, () => openView(widget, name, load));
      if (store.get().opening === opening) store.set({ opening: undefined, notice });
    },
  );
}

/**
 * Leaves the small inline view for the full app: in fullscreen if the host grants it. Otherwise it asks in chat, where
 * there is a request to make, and as a last resort grows in place.
 */
export function expand(widget: Widget, then: () => void, request?: ChatRequest, address?: string): void {
  const { bridge, store } = widget;
  if (layoutOf(widget) !== "inline" && bridge.can("callTool")) return then();
  runTask(widget, "expand", async () => {
    store.set({ views: trailOf(widget) });
    if (bridge.can("callTool") && (await bridge.enterFullscreen())) return then();
    if (request && (await sayInChat(widget, request))) return;
    if (!bridge.can("callTool")) return store.set({ notice: { message: "askInChat", address } });
    store.set({ expanded: true });
    then();
  });
}

export function sayInChat(widget: Widget, request: ChatRequest): Promise<boolean> {
  return widget.bridge.say(writeChatRequest(request, voiceOf(widget).t));
}

/** For a host whose widgets cannot call tools. */
export function leaveToChat(widget: Widget, request: ChatRequest, address?: string): void {
  runTask(widget, request.intent, async () => {
    if (!(await sayInChat(widget, request))) widget.store.set({ notice: { message: "askInChat", address } });
  });
}

export function openLink(widget: Widget, address: string): void {
  runTask(widget, "link", async () => {
    if (!(await widget.bridge.openLink(address))) widget.store.set({ notice: { message: "linkRefused", address } });
  });
}
