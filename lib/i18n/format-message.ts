import type { MessageValues } from "@/lib/i18n/translator";

const PLURAL = /\{(\w+), plural,((?: \w+ \{[^{}]*\})+)\}/g;
const FORM = /(\w+) \{([^{}]*)\}/g;
const ARGUMENT = /\{(\w+)\}/g;

/**
 * The part of ICU that the widgets' messages use: arguments and plurals. The full parser would take a twelfth of a
 * widget's size limit. A test holds every message to the same output as that parser's.
 */
export function formatMessage(message: string, language: string, values: MessageValues = {}): string {
  return message
    .replace(PLURAL, (_, name: string, choices: string) => {
      const count = Number(values[name]);
      const forms = new Map([...choices.matchAll(FORM)].map(([, category, words]) => [category, words]));
      const words = forms.get(new Intl.PluralRules(language).select(count)) ?? forms.get("other") ?? "";
      return words.replace("#", count.toLocaleString(language));
    })
    .replace(ARGUMENT, (_, name: string) => String(values[name]));
}
