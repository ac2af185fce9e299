import type { Language } from "@/lib/contracts/language";
import { recommenderMessages } from "@/lib/i18n/messages";
import { wordsAt } from "@/lib/taxonomy/text/tokens";
import { normalise } from "@/lib/taxonomy/text/words";
import { featureOf, finishOf, openingOf, quoteOf } from "./details";
import type { GiftText, ShopText, Sign } from "./gift-text";
import { nameOf, quoted } from "./name";

/** What a card's reason says of a gift. */
export interface Caption {
  /** What it is: "a moon necklace in silver". */
  what: string;
  /** From its description: what meets the wish, or else what says most of it. */
  quote?: string;
}

/** A caption that is written for no wish looks no further into a description. */
export const OPENING_SENTENCES = 3;
const LEAST_SIGN = 0.25;

/** @param signs where its text bears out the wish, if there is one */
export function writeCaption(shop: ShopText, text: GiftText, language: Language, signs: Sign[] = []): Caption {
  const t = recommenderMessages(language);
  const inTitle = signs.find(({ passage }) => passage === text.title);
  const name = nameOf(shop, text, language, inTitle);
  const feature = featureOf(shop, text, language, name, signs[0]);
  const finish = feature ? undefined : finishOf(shop, text, language);
  const what = finish
    ? t("whatInOption", { what: name, option: finish })
    : [name, feature?.words].filter(Boolean).join(" ");

  const isSaid = (sign: Sign): boolean => normalise(what).includes(normalise(wordsAt(sign.passage.text, sign)));
  const unsaid = signs[0] === inTitle || feature?.holdsSign ? [] : signs;
  for (const sign of unsaid) {
    const { field, text: source } = sign.passage;
    if (sign.strength < LEAST_SIGN || source.language !== language || isSaid(sign)) continue;
    const isRange = field === "category" || (field === "tag" && sign.end - sign.start === source.tokens.length);
    if (isRange && !feature) return { what: t("whatInRange", { what, range: quoted(t, source.source) }) };
    const quote = field === "description" && quoteOf(sign.passage, text.title.text, sign);
    if (quote) return { what, quote };
  }
  // A name alone says little, so the opening of the description follows it, unless that would pass for proof of the wish.
  if (what !== name || (signs.length > 0 && !signs.some(isSaid))) return { what };
  const opening = text.sentences
    .slice(0, OPENING_SENTENCES)
    .filter((each) => !each.isBoilerplate && each.text.language === language);
  return { what, quote: openingOf(text.title, opening) };
}
