import { languageOf } from "@/lib/contracts/language";
import * as languages from "@/lib/languages";
import type { Area, Translation } from "@/lib/languages/translation";
import { type Translate, translatorFor, type Wording } from "./translator";

/** An area's messages for a BCP 47 locale, with English for any that its language lacks. */
export function wordingOf<A extends Area>(area: A, locale: string): Wording<A> {
  const language = languageOf(locale);
  const own: Partial<Record<Area, Translation<Area>>> = languages[language].messages;
  return { language, messages: { ...languages.en.messages[area], ...own[area] } as Wording<A>["messages"] };
}

function translators<A extends Area>(area: A): (locale: string) => Translate<A> {
  const made = new Map<string, Translate<A>>();
  return (locale) => {
    const language = languageOf(locale);
    const translate = made.get(language) ?? translatorFor(wordingOf(area, language));
    made.set(language, translate);
    return translate;
  };
}

export const manifestMessages = translators("manifest");
export const resultMessages = translators("results");
export const recommenderMessages = translators("recommender");
export const profileMessages = translators("profile");
export const pageMessages = translators("pages");
export const policyMessages = translators("policies");
export const orderMessages = translators("order");
export const checkoutMessages = translators("checkout");
export const invoiceMessages = translators("invoice");
export const orderMailMessages = translators("orderMail");
export const shellMessages = translators("consoleShell");
export const homeMessages = translators("consoleHome");
export const noteMessages = translators("consoleNotes");
export const catalogMessages = translators("consoleCatalog");
export const importMessages = translators("consoleImport");
export const importProblemMessages = translators("importProblems");
export const orderDeskMessages = translators("consoleOrders");
export const insightMessages = translators("consoleInsights");
export const guideMessages = translators("consoleGuides");
export const readinessMessages = translators("consoleReadiness");
export const tryMessages = translators("consoleTry");
export const settingsMessages = translators("consoleSettings");

export type RecommenderMessages = Translate<"recommender">;
