import type { SavedGift, ShopOverview, Shortlist } from "@/components/bridge/results";
import { createStore, type Store } from "@/components/bridge/store";
import type { Bridge } from "@/components/bridge/types";
import type { WidgetKind } from "@/components/widgets/kinds";
import { canonicalLocale } from "@/lib/contracts/locale";
import type { Translate } from "@/lib/i18n/translator";
import type { MessageId } from "@/lib/languages/translation";
import type { View, ViewName, WizardView } from "./views";

/** Why there is nothing to show. */
export interface Failure {
  kind: "error" | "cancelled" | "lost";
  /** The tool's own words, if any came. */
  text: string;
}

export interface Notice {
  message: MessageId<"widgets">;
  /** The tool's error, as written for a model. */
  refusal?: string;
  /** An address that the host would not open. */
  address?: string;
  retry?: () => void;
}

export interface Voice {
  language: string;
  t: Translate<"widgets">;
}

export interface WidgetState {
  /** The trail of views that the shopper has opened. It starts with the tool's result, and is empty until that comes. */
  views: View[];
  /** The subject of that result, which tells whether saved state belongs to it. */
  origin?: string;
  failure?: Failure;
  /** Once the shopper has acted, nothing that the host sends replaces the views. */
  touched: boolean;
  /** The full app is shown in place, as the host has no fullscreen to give. */
  expanded: boolean;
  /** A view whose data is on its way. */
  opening?: { name: ViewName };
  /** The names of the tasks under way. */
  busy: string[];
  notice?: Notice;
  /** The host has changed its locale since the widget was mounted. */
  localeChanged?: boolean;
  /** The languages that it has been given. */
  voices: Voice[];
  sessionId?: string;
  shortlist?: Shortlist;
  shop?: ShopOverview;
  /** The entry last taken off the shortlist, to be brought back. */
  removed?: SavedGift;
  /** The answers of a wizard that was left half-way. */
  draft?: WizardView;
}

export interface Widget {
  kind: WidgetKind;
  bridge: Bridge;
  store: Store<WidgetState>;
}

export type Layout = "inline" | "fullscreen" | "in-place";

export function createWidget(kind: WidgetKind, bridge: Bridge): Widget {
  const store = createStore<WidgetState>({
    views: [],
    touched: false,
    expanded: kind === "finder",
    busy: [],
    voices: [],
  });
  return { kind, bridge, store };
}

export function layoutOf({ bridge, store }: Widget): Layout {
  if (bridge.host.get().displayMode === "fullscreen") return "fullscreen";
  return store.get().expanded ? "in-place" : "inline";
}

export function localeOf({ bridge }: Widget): string {
  const { locale, input } = bridge.host.get();
  return locale ?? canonicalLocale(input?.locale) ?? canonicalLocale(navigator.language) ?? "en";
}

/** The catalog keeps to the language of the conversation, which need not be the host's, until the host's changes. */
export function catalogLocaleOf(widget: Widget): string {
  const asked = canonicalLocale(widget.bridge.host.get().input?.locale);
  return asked && !widget.store.get().localeChanged ? asked : localeOf(widget);
}

/** The views up to the one on screen. Back in the chat, that is the order if there is one, else the widget's own kind. */
export function trailOf(widget: Widget): View[] {
  const { views } = widget.store.get();
  if (layoutOf(widget) !== "inline" || views.at(-1)?.name === "order") return views;
  return views.slice(0, widget.kind === "cards" ? views.findLastIndex(({ name }) => name === "ideas") + 1 : 1);
}
