import { dictionary, fields, maybe, object, text } from "@/components/bridge/readers";
import { primaryLanguage } from "@/lib/contracts/locale";
import { WORDING_KEY } from "@/lib/contracts/result-meta";
import { translatorFor } from "@/lib/i18n/translator";
import { widgets as english } from "@/lib/languages/en/messages";
import type { MessageId } from "@/lib/languages/translation";
import { localeOf, type Voice, type Widget } from "./widget";

const ENGLISH: Voice = { language: "en", t: translatorFor({ language: "en", messages: english }) };

const wording = object({ language: text, messages: dictionary(text) });
const wordingInMeta = maybe((meta) => wording(fields(meta)[WORDING_KEY]));

export function isWidgetMessage(id: string): id is MessageId<"widgets"> {
  return Object.hasOwn(english, id);
}

/** The host's language if the widget has it, else the one that came last, else English. */
export function voiceOf(widget: Widget): Voice {
  const known = [ENGLISH, ...widget.store.get().voices];
  const wanted = primaryLanguage(localeOf(widget));
  return known.find(({ language }) => language === wanted) ?? known.at(-1) ?? ENGLISH;
}

/**
 * A widget carries only English. Another language comes in its result's `_meta`. Some hosts drop that, and some never
 * tell the server their language, so a widget that still lacks it then loads it from the shop.
 */
export function followLanguage(widget: Widget, shopOrigin: string | undefined): void {
  const { bridge, store } = widget;
  const asked = new Set<string>();

  function learn(found: ReturnType<typeof wordingInMeta>): void {
    const { voices } = store.get();
    if (!found || [ENGLISH, ...voices].some(({ language }) => language === found.language)) return;
    const t = translatorFor<"widgets">({ ...found, messages: { ...english, ...found.messages } });
    store.set({ voices: [...voices, { language: found.language, t }] });
  }

  function loadIfMissing(): void {
    const { views, failure } = store.get();
    const wanted = primaryLanguage(localeOf(widget));
    const awaitsResult = views.length === 0 && !failure;
    if (!shopOrigin || awaitsResult || voiceOf(widget).language === wanted || asked.has(wanted)) return;
    asked.add(wanted);
    import(`${shopOrigin}/api/widget-wording?language=${wanted}`)
      .then((file: { default: unknown }) => learn(wording(file.default)))
      .catch(() => undefined);
  }

  function onHostChange(): void {
    learn(wordingInMeta(bridge.host.get().meta));
    loadIfMissing();
  }

  bridge.host.subscribe(onHostChange);
  store.subscribe(loadIfMissing);
  onHostChange();
}
