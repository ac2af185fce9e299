import type { Storefront } from "@/lib/catalog/storefront";
import { type Language, languageOf } from "@/lib/contracts/language";
import type { RecommendInput, SimilarInput } from "@/lib/contracts/recommendation";
import type { SearchInput } from "@/lib/contracts/search";
import { recommenderMessages, type RecommenderMessages } from "@/lib/i18n/messages";
import { type Occasion, resolveOccasion } from "@/lib/taxonomy/resolve";
import { memoise } from "@/lib/taxonomy/text/memo";
import { priceRange, type PriceRange } from "./filters/budget";
import { Delivery } from "./filters/delivery";
import type { GiftIndex } from "./index/gift-index";
import { type Person, personOf } from "./person";

export interface CallContext {
  storefront: Storefront;
  /** BCP 47. */
  locale: string;
}

/** What every step of one request works from. */
export interface GiftRequest extends CallContext {
  index: GiftIndex;
  /** With a `giftId`, it asks for gifts like that one. */
  input: Partial<RecommendInput & SimilarInput & SearchInput>;
  person: Person;
  occasion: Occasion | undefined;
  range: PriceRange;
  delivery: Delivery;
  /** The shopper's. */
  language: Language;
  t: RecommenderMessages;
}

const occasionOf = memoise(2000, (key) => resolveOccasion(key.slice(3), languageOf(key.slice(0, 2))) ?? null);

export function openRequest(
  index: GiftIndex,
  input: GiftRequest["input"],
  { storefront, locale }: CallContext,
): GiftRequest {
  const language = languageOf(locale);
  return {
    storefront,
    locale,
    index,
    input,
    person: personOf(input.recipient),
    occasion: (input.occasion && occasionOf(`${language} ${input.occasion}`)) || undefined,
    range: priceRange(input.budget, index.currency, storefront.settings),
    delivery: new Delivery(input, storefront.settings),
    language,
    t: recommenderMessages(locale),
  };
}
