import { createTranslator } from "use-intl/core";
import { type Language, languageOf } from "@/lib/contracts/language";

/** The same keys as the English messages, so that a missing translation fails the type check. */
export type Translation<English> = Record<keyof English, string>;
export type MessageValues = Record<string, string | number>;
export type Translate<English> = (key: keyof English & string, values?: MessageValues) => string;

/** Joins one area's ICU messages in every language. The result gives the translator for a BCP 47 locale. */
export function defineMessages<English extends Record<string, string>>(
  messages: { en: English } & Record<Language, Translation<English>>,
): (locale: string) => Translate<English> {
  const translators = new Map<Language, AnyTranslate>();
  return (locale) => {
    const language = languageOf(locale);
    const translate = translators.get(language) ?? translatorFor(language, messages[language]);
    translators.set(language, translate);
    return translate;
  };
}

const PLAIN = /^(?:[^{}<']|\{\w+\})*$/;

type AnyTranslate = (key: string, values?: MessageValues) => string;

function translatorFor(locale: Language, messages: Record<string, string>): AnyTranslate {
  const icu: AnyTranslate = createTranslator({ locale, messages });
  // Most messages only have slots to fill, which is quicker without ICU. Their odd parts are the slots' names.
  const plain = new Map(
    Object.entries(messages).flatMap(([key, message]) =>
      PLAIN.test(message) ? [[key, message.split(/[{}]/)] as const] : [],
    ),
  );
  return (key, values) => {
    const parts = plain.get(key)?.map((part, at) => (at % 2 === 0 ? part : values?.[part]));
    return parts?.every((part) => part !== undefined) ? parts.join("") : icu(key, values);
  };
}
