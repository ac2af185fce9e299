import { languageOf } from "@/lib/contracts/language";
import type { Translate } from "@/lib/i18n/translator";
import { widgets as de } from "@/lib/languages/de/messages";
import { widgets as en } from "@/lib/languages/en/messages";
import { widgets as es } from "@/lib/languages/es/messages";
import { formatMessage } from "./format-message";
import { widgets as fr } from "@/lib/languages/fr/messages";
import { widgets as ja } from "@/lib/languages/ja/messages";
import { widgets as ru } from "@/lib/languages/ru/messages";

export type WidgetMessage = keyof typeof en;
export type WidgetTranslate = Translate<"widgets">;

export const WIDGET_MESSAGES = { en, fr, ja, ru, de, es };

export function widgetMessages(locale: string): WidgetTranslate {
  const language = languageOf(locale);
  return (key, values) => formatMessage(WIDGET_MESSAGES[language][key] ?? en[key], language, values);
}

export function isWidgetMessage(key: string): key is WidgetMessage {
  return Object.hasOwn(en, key);
}
