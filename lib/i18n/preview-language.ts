import { languageName, LANGUAGES } from "@/lib/contracts/language";
import type { PhraseId } from "@/lib/languages/translation";
import { wordingOf } from "./messages";
import { phrasesOf } from "./phrases";
import type { Wording } from "./translator";

/** All that the preview page's script needs of language. It gets this as data, and so carries no language itself. */
export interface PreviewLanguage {
  wording: Wording<"preview">;
  /** To read what a widget says in chat, and to put a refusal as a widget would. */
  widgetWording: Wording<"widgets">;
  phrases: Record<PhraseId<"chat">, string>;
  /** The name of each language that it can be switched to, by its code. */
  languages: Record<string, string>;
}

export function previewLanguage(locale: string): PreviewLanguage {
  return {
    wording: wordingOf("preview", locale),
    widgetWording: wordingOf("widgets", locale),
    phrases: phrasesOf("chat"),
    languages: Object.fromEntries(LANGUAGES.map((code) => [code, languageName(code)])),
  };
}
