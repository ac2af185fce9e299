import { languageOf } from "@/lib/contracts/language";
import type { Translate } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { formatMessage } from "./format-message";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

export type WidgetMessage = keyof typeof en;
export type WidgetTranslate = Translate<typeof en>;

export const WIDGET_MESSAGES = { en, fr, ja, ru, de, es };

export function widgetMessages(locale: string): WidgetTranslate {
  const language = languageOf(locale);
  return (key, values) => formatMessage(WIDGET_MESSAGES[language][key], language, values);
}

export function isWidgetMessage(key: string): key is WidgetMessage {
  return Object.hasOwn(en, key);
}
