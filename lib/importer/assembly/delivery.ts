import type { Delivery, Product } from "@/lib/contracts/product";
import type { Offer } from "./offers";

const wholeWords = (list: string): string => `(?<!\\p{L})(?:${list})(?!\\p{L})`;

/** Says so wherever it stands in a title or a category. */
const DIGITAL_WORD = new RegExp(
  wholeWords(
    "download\\p{L}*|printables?|pdf|e-?books?|audio-?books?|mp3|e-?gifts?|e-?cards?|e-?vouchers?|télécharg\\p{L}+|descarga\\p{L}*|" +
      "(?:cartes?|bons?|chèques?)[ -]cadeaux?|\\p{L}*gutscheine?|geschenkkarten?|(?:tarjetas?|vales?|cheques?) (?:de )?regalo|" +
      "buono regalo|cadeaubon|сертификат\\p{L}*|digital (?:\\p{L}+ )?(?:file|print|copy|edition|pattern|art|product|planner)s?",
  ) + "|ダウンロード|ギフト(?:カード|券)|オンライン",
  "iu",
);
/** Says so only as the thing itself: a "gift card holder" or a "golf course cake" is something else. */
const DIGITAL_THING = new RegExp(
  wholeWords(
    "digital[e]?s?|virtual|virtuel(?:le)?|numériques?|gift ?(?:card|certificate)s?|vouchers?|tickets?|courses?|class(?:es)?|workshops?|" +
      "memberships?|cours|\\p{L}*kurse?|cursos?|курсы?",
  ) + "(?! (?!for |to |with |by |in |on |de |d')\\p{L})",
  "iu",
);
const DIGITAL_PHRASE =
  /\b(?:digital|instant) download\b|\bdownloadable\b|\b(?:delivered|sent) (?:to you )?(?:by|via) e-?mail\b/i;

/**
 * "Needs no shipping" is said of a cake that is collected too, so it makes a gift digital only where the gift's own
 * words bear that out. Undefined where they do not.
 */
export function deliveryOf(
  offers: Offer[],
  { title, category, tags, description }: Pick<Product, "title" | "category" | "tags" | "description">,
): Delivery | undefined {
  if (offers.length === 0 || offers.some(({ digital, unshipped }) => !digital && !unshipped)) return "physical";
  const isDigital =
    offers.every(({ digital }) => digital) ||
    [title, category ?? ""].some((name) => DIGITAL_WORD.test(name) || DIGITAL_THING.test(name)) ||
    tags.some((tag) => /^(?:digital|downloads?|pdf|e-?books?|gift ?cards?)$/i.test(tag)) ||
    DIGITAL_PHRASE.test(description);
  return isDigital ? "digital" : undefined;
}
