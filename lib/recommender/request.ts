import type { Storefront } from "@/lib/catalog/storefront";
import type { Filters } from "@/lib/contracts/filters";
import { languageOf } from "@/lib/contracts/language";
import { recommenderMessages, type RecommenderMessages } from "@/lib/i18n/messages";
import { Gate } from "./constraints/gate";
import type { GiftIndex } from "./index/gift-index";
import type { Languages } from "./search/meanings";

export interface CallContext {
  storefront: Storefront;
  /** BCP 47. */
  locale: string;
}

/** What every step of one request works from. */
export interface GiftRequest {
  index: GiftIndex;
  gate: Gate;
  languages: Languages;
  locale: string;
  origin: string;
  t: RecommenderMessages;
}

export function openRequest(index: GiftIndex, filters: Filters, { storefront, locale }: CallContext): GiftRequest {
  const languages = { shopper: languageOf(locale), catalog: index.language };
  const gate = new Gate(index, filters, storefront.settings, languages);
  return { index, gate, languages, locale, origin: storefront.origin, t: recommenderMessages(locale) };
}
