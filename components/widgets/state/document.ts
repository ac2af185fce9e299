import { applyDocumentTheme } from "@openai/apps-sdk-ui/theme";
import { voiceOf } from "./language";
import { layoutOf, localeOf, type Widget } from "./widget";

/** Keeps the document's theme and language those of the host, and the frame as tall as the content. */
export function followHost(widget: Widget, root: HTMLElement): void {
  const { bridge } = widget;
  let reported: number | undefined;
  let firstLocale: string | undefined;

  function reportHeight(): void {
    const fitted = layoutOf(widget) !== "fullscreen" && bridge.can("reportHeight");
    const height = fitted ? Math.ceil(root.getBoundingClientRect().height) : undefined;
    if (height && height !== reported) bridge.reportHeight(height);
    reported = height;
  }

  function apply(): void {
    firstLocale ??= bridge.host.get().locale;
    if (firstLocale !== bridge.host.get().locale) widget.store.set({ localeChanged: true });
    applyDocumentTheme(bridge.host.get().theme ?? "light");
    applyLanguage();
  }

  function applyLanguage(): void {
    const [locale, { language, t }] = [localeOf(widget), voiceOf(widget)];
    document.documentElement.lang = locale.startsWith(language) ? locale : language;
    document.title = t("giftIdeas");
  }

  bridge.host.subscribe(apply);
  widget.store.subscribe(applyLanguage);
  apply();
  // The observer sleeps while the frame is out of sight, and a late handshake has yet to learn the height.
  for (const store of [bridge.host, widget.store]) store.subscribe(() => setTimeout(reportHeight));
  new ResizeObserver(reportHeight).observe(root);
}
