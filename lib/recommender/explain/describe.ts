import { wordsAt } from "@/lib/taxonomy/text/tokens";
import { normalise } from "@/lib/taxonomy/text/words";
import type { GiftRequest } from "../request";
import type { Found } from "../search/find-wished";
import { passagesAbout } from "./about";
import { featureOf, finishOf, quoteOf } from "./details";
import { type GiftText, type Passage, readGift, type Sign, signsIn } from "./gift-text";
import { nameOf, quoted } from "./name";

/** What a card says of a gift, in the shop's words that bear on one wish. */
export interface Description {
  /** What it is: "a moon necklace in silver". */
  what: string;
  /** From its description: what meets the wish, or else what says most of it. */
  quote?: string;
  /** Whether its text bears the wish out, and not only its options. */
  hasSign: boolean;
  /** For `about`, best first. */
  passages: string[];
}

const LEAST_SIGN = 0.25;
/** An opening of fewer words is a remark, such as "Dishwasher safe". */
const SHORTEST_LEAD = 4;

export function describe(request: GiftRequest, gift: number, wish: Found | undefined): Description {
  const { index, language } = request;
  return index.remember(["description", gift, language, wish?.type, wish?.subject], () => {
    const text = readGift(index, gift, language);
    const signs = signsIn(text, wish?.phrases ?? []);
    const passages = passagesAbout(text, signs);
    return {
      ...wording(request, gift, text, signs),
      hasSign: signs.length > 0,
      passages,
      bytes: 250 * (1 + passages.length),
    };
  });
}

function wording(
  request: GiftRequest,
  gift: number,
  text: GiftText,
  signs: Sign[],
): Pick<Description, "what" | "quote"> {
  const { language, t } = request;
  const inTitle = signs.find(({ passage }) => passage === text.title);
  const name = nameOf(request, gift, text, inTitle);
  const feature = featureOf(request, text, signs[0]);
  const finish = feature ? undefined : finishOf(request, text);
  const what = finish
    ? t("whatInOption", { what: name, option: finish })
    : [name, feature?.words].filter(Boolean).join(" ");

  const isReadable = ({ text }: Passage): boolean => text.language === language;
  const isNews = (sign: Sign): boolean => !normalise(what).includes(normalise(wordsAt(sign.passage.text, sign)));
  const unsaid = signs[0] === inTitle || feature?.holdsSign ? [] : signs;
  for (const sign of unsaid.filter((each) => each.strength >= LEAST_SIGN && isReadable(each.passage) && isNews(each))) {
    const { passage } = sign;
    const isRange = passage.field === "category" || (passage.field === "tag" && sign.end - sign.start === passage.end);
    if (isRange && !feature) return { what: t("whatInRange", { what, range: quoted(request, passage.text.source) }) };
    const quote = passage.field === "description" && quoteOf(passage, sign);
    if (quote) return { what, quote };
  }

  // A name alone says little, so the opening of the description follows it.
  const [lead] = text.sentences;
  const quote =
    lead && what === name && isReadable(lead) && lead.terms.length >= SHORTEST_LEAD ? quoteOf(lead) : undefined;
  return quote && !normalise(quote).includes(normalise(text.title.text.source)) ? { what, quote } : { what };
}
