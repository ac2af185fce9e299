import { createContext, use, useSyncExternalStore } from "react";
import type { HostState } from "@/components/bridge/types";
import type { Money } from "@/lib/contracts/money";
import { formatMoney } from "@/lib/i18n/format";
import type { Translate } from "@/lib/i18n/translator";
import { voiceOf } from "./language";
import { type Layout, layoutOf, localeOf, type Widget, type WidgetState } from "./widget";

export const WidgetContext = createContext<Widget | undefined>(undefined);

export interface WidgetTools {
  widget: Widget;
  state: WidgetState;
  host: HostState;
  layout: Layout;
  locale: string;
  t: Translate<"widgets">;
  money: (value: Money) => string;
}

/** The widget and all that follows from its state and its host's. The component renders again when either changes. */
export function useWidget(): WidgetTools {
  const widget = use(WidgetContext);
  if (!widget) throw new Error("useWidget needs a WidgetContext");
  const state = useSyncExternalStore(widget.store.subscribe, widget.store.get);
  const host = useSyncExternalStore(widget.bridge.host.subscribe, widget.bridge.host.get);
  const locale = localeOf(widget);
  const money = (value: Money): string => formatMoney(value, locale);
  return { widget, state, host, layout: layoutOf(widget), locale, t: voiceOf(widget).t, money };
}
