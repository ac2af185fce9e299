import type { Delivery, Product } from "@/lib/contracts/product";
import type { Offer } from "./offers";

const DIGITAL_NAME = new RegExp(
  "(?<!\\p{L})(?:digital[e]?s?|download\\p{L}*|printables?|pdf|e-?books?|audio-?books?|mp3|online|virtual|virtuel(?:le)?|" +
    "e-?gifts?|e-?cards?|e-?vouchers?|gift ?(?:cards?|certificates?)|vouchers?|tickets?|courses?|class(?:es)?|workshops?|memberships?|" +
    "numériques?|télécharg\\p{L}+|(?:cartes?|bons?|chèques?)[ -]cadeaux?|cours|\\p{L}*gutscheine?|geschenkkarten?|\\p{L}*kurs|" +
    "descarga\\p{L}*|(?:tarjetas?|vales?|cheques?) (?:de )?regalo|cursos?|buono regalo|cadeaubon|" +
    "цифров\\p{L}+|электронн\\p{L}+|сертификат\\p{L}*|онлайн|курс)(?!\\p{L})|ダウンロード|デジタル|ギフト(?:カード|券)|オンライン",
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
  text: Pick<Product, "title" | "category" | "tags" | "description">,
): Delivery | undefined {
  if (offers.length === 0 || offers.some(({ digital, unshipped }) => !digital && !unshipped)) return "physical";
  if (offers.every(({ digital }) => digital)) return "digital";
  const isDigital =
    DIGITAL_NAME.test(`${text.title}\n${text.category}`) ||
    DIGITAL_PHRASE.test(`${text.tags.join("\n")}\n${text.description}`);
  return isDigital || text.tags.some((tag) => /^(?:digital|downloads?|pdf|e-?books?|gift ?cards?)$/i.test(tag))
    ? "digital"
    : undefined;
}
