import { languageOf } from "@/lib/contracts/language";
import { type Caption, writeCaption } from "../captions/caption";
import { passageOf, readGift, readSentences, skim } from "../captions/gift-text";
import type { GiftRequest } from "../request";
import type { Phrase } from "../search/find";
import type { Found } from "../search/find-wished";
import { passagesAbout } from "./about";
import { signsIn } from "./signs";

/** What a card says of a gift, in the shop's words that bear on one wish. */
export interface Description extends Caption {
  /** Whether its text bears the wish out, and not only its options. */
  hasSign: boolean;
  /** For `about`, best first. */
  passages: string[];
}

/** No sign in a description is stronger than this. */
const CLEAR_SIGN = 0.6;

export function describe(request: GiftRequest, gift: number, wish: Found | undefined): Description {
  return request.index.remember(["description", gift, request.language, wish?.type, wish?.subject], () => {
    const phrases = wish?.phrases ?? [];
    const description = asUsual(request, gift, phrases) ?? forWish(request, gift, phrases);
    return { ...description, bytes: 250 * (2 + description.passages.length) };
  });
}

/** Most gifts meet a wish by their very name, so the caption that the index has ready will do. */
function asUsual({ index, language }: GiftRequest, gift: number, phrases: Phrase[]): Description | undefined {
  if (language !== languageOf(index.language)) return undefined;
  const { what, quote } = index.captionOf(gift);
  const [sign] = signsIn([passageOf("title", skim(what, index.language))], phrases);
  if (phrases.length > 0 && (sign?.strength ?? 0) < CLEAR_SIGN) return undefined;
  const sentences = readSentences(index, index.copyOf(gift), language, skim);
  return { what, quote, hasSign: sign !== undefined, passages: passagesAbout(sentences, signsIn(sentences, phrases)) };
}

function forWish({ index, language }: GiftRequest, gift: number, phrases: Phrase[]): Description {
  const text = readGift(index, index.copyOf(gift), language);
  const signs = signsIn([text.title, ...text.labels, ...text.sentences], phrases);
  const { what, quote } = writeCaption(index, text, language, signs);
  return { what, quote, hasSign: signs.length > 0, passages: passagesAbout(text.sentences, signs) };
}
