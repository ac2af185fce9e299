import { wordingOf } from "@/lib/i18n/messages";
import { translatorFor } from "@/lib/i18n/translator";

export const widgetMessages = (locale: string) => translatorFor(wordingOf("widgets", locale));
