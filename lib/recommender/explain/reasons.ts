import { clip } from "@/lib/contracts/text";
import { formatList } from "@/lib/i18n/format";
import { namesOf } from "@/lib/taxonomy/glossary";
import { SAFE_KINDS } from "@/lib/taxonomy/goods";
import { interestById, interestLabel } from "@/lib/taxonomy/interests";
import { occasionWords } from "@/lib/taxonomy/occasions";
import { wordsAt } from "@/lib/taxonomy/text/tokens";
import { normalise } from "@/lib/taxonomy/text/words";
import type { GiftRequest } from "../request";
import type { Found } from "../search/find-gifts";
import { likeliestLanguage } from "../search/phrase";
import { isForChildren } from "../search/safe-picks";
import { alternatives, type WishType } from "../wishes";
import { featureOf, finishOf, quoteOf } from "./details";
import { nameOf } from "./name";
import { type GiftText, type Passage, type Sign, signsIn } from "./gift-text";

/** The wishes that a reason may speak of, most personal first. An idea is the model's, and not the shopper's. */
const SPOKEN: WishType[] = ["similar", "interest", "style", "mustHave"];
/** A gift that meets a wish less well than this is not said to. */
const LEAST_SPOKEN = 0.25;
const MOST_NAMED = 2;
const LEAST_SIGN = 0.25;
const CLEAR_IDEA = 0.45;
const LONGEST_WORDS = 40;

export interface Subject {
  gift: number;
  variant: number;
  text: GiftText;
  /** The wishes that it meets, best first. */
  met: Found[];
  /** All those of the request. */
  interests: Found[];
  /** Its place in the row, by which the wording varies. */
  place: number;
}

/** One sentence: what the gift is, why it suits, and the words of the shop's that bear that out. */
export function reasonFor(request: GiftRequest, subject: Subject): string {
  const { t } = request;
  const { gift, met } = subject;
  const [spoken] = SPOKEN.flatMap((type) =>
    met.filter((wish) => wish.type === type && wish.matches.scoreOf(gift) >= LEAST_SPOKEN),
  );
  const { what, quote } = describe(request, subject, spoken ?? met[0]);
  // A model thought of its ideas for the interests that it named.
  const names = subject.interests.map((each) => interestName(request, each));
  const isIdea = met.some(({ type, matches }) => type === "idea" && matches.scoreOf(gift) >= CLEAR_IDEA);
  const why = spoken
    ? whyWished(request, spoken, subject.place)
    : isIdea && names.length > 0 && names.length <= MOST_NAMED
      ? t("whyIdea", { interest: formatList(names, request.locale) })
      : whyElse(request, subject, quote !== undefined);
  const sentence = t(`${why ? "reason" : "description"}${quote ? "WithQuote" : ""}`, {
    what,
    why: why ?? "",
    quote: t("quoted", { words: quote ?? "" }),
  });
  return sentence.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** What the gift is, in words that take in what meets the wish, or else with a quote that does. */
function describe(
  request: GiftRequest,
  { gift, variant, text }: Subject,
  wish: Found | undefined,
): { what: string; quote?: string } {
  const { index, language, t } = request;
  const signs = signsIn(text, wish?.phrases ?? []);
  const inTitle = signs.find(({ passage }) => passage === text.title);
  const name = nameOf(request, gift, text, inTitle);
  const feature = featureOf(request, text, signs[0]);
  const finish = finishOf(request, text);
  const what = feature ? `${name} ${feature.words}` : finish ? t("whatInOption", { what: name, option: finish }) : name;

  const isReadable = ({ text }: Passage): boolean => text.language === language;
  const inRange = (label: Passage): { what: string } => ({
    what: t("whatInRange", { what, range: quoted(request, label.text.source) }),
  });
  const isSaid = signs[0] === undefined || signs[0] === inTitle || feature?.holdsSign === true;
  const isNews = (sign: Sign): boolean => !normalise(what).includes(normalise(wordsAt(sign.passage.text, sign)));
  for (const sign of isSaid
    ? []
    : signs.filter((each) => each.strength >= LEAST_SIGN && isReadable(each.passage) && isNews(each))) {
    const { passage } = sign;
    const isRange = passage.field === "category" || (passage.field === "tag" && sign.end - sign.start === passage.end);
    if (isRange && !feature) return inRange(passage);
    const quote = passage.field === "description" && quoteOf(passage, sign);
    if (quote) return { what, quote };
  }
  const option =
    wish?.type === "mustHave" && signs.length === 0 && !finish && Object.values(index.options.at(variant)).join(", ");
  if (option) return { what: t("whatInOption", { what, option: clip(option, LONGEST_WORDS) }) };

  // A name alone says little, so the opening of the description follows it.
  const [lead] = text.sentences;
  const quote = lead && what === name && isReadable(lead) ? quoteOf(lead) : undefined;
  return { what, ...(quote && !normalise(quote).includes(normalise(text.title.text.source)) && { quote }) };
}

function quoted({ t }: GiftRequest, words: string): string {
  return t("quoted", { words: clip(words, LONGEST_WORDS) });
}

/** A model writes interests in English or as the shopper did. */
function interestName(request: GiftRequest, { text, interests: [interest] }: Found): string {
  const isTheirs = likeliestLanguage(text, "en", request.language) === request.language;
  if (interest && (interestById(text.toLowerCase()) || !isTheirs)) return interestLabel(interest, request.language);
  return isTheirs ? clip(text, LONGEST_WORDS) : quoted(request, text);
}

function whyWished(request: GiftRequest, wish: Found, place: number): string {
  const { index, language, t } = request;
  const { type, text, phrases } = wish;
  if (type === "similar") return t("whyAlike");
  if (type === "interest")
    return t(inTurn(["whyInterest1", "whyInterest2", "whyInterest3"], place), {
      interest: interestName(request, wish),
    });
  const [words = ""] = alternatives(text);
  const isTheirs = likeliestLanguage(words, index.language, language) === language;
  const [only, ...others] = phrases[0]?.words ?? [];
  const entry =
    others.length === 0 && only?.entry?.type !== "kind" && only?.entry?.type !== "motif" ? only?.entry : undefined;
  const known = isTheirs ? clip(words, LONGEST_WORDS) : entry && namesOf(entry, language).same[0];
  if (type === "style") return t("whyStyle", { style: known ?? quoted(request, words) });
  return entry && known ? t("whyMustBe", { quality: known }) : t("whyMustHave", { words: quoted(request, words) });
}

function inTurn<Wording>(wordings: [Wording, ...Wording[]], place: number): Wording {
  return wordings[place % wordings.length] ?? wordings[0];
}

/** What can truly be said of a gift that meets no wish of the shopper's own. One that meets none at all is only described. */
function whyElse(
  { index, input, person, occasion, language, t }: GiftRequest,
  { gift, met, place }: Subject,
  hasQuote: boolean,
): string | undefined {
  if (met.length === 0) return undefined;
  const facts = index.facts.at(gift);
  const meets = (type: WishType): boolean => met.some((wish) => wish.type === type);
  const whys = [
    occasion && t(inTurn(["whyOccasion1", "whyOccasion2"], place), occasionWords(occasion, language)),
    meets("kind") && t("whyKind"),
    person.isMinor && isForChildren(facts) && t("whyChild"),
    facts.isPopular && !occasion?.solemn && t("whyPopular"),
    !occasion && meets("general") && SAFE_KINDS.includes(facts.kind ?? "") && t("whySafe"),
  ].filter((why) => typeof why === "string");
  return whys[place % whys.length] ?? (input.budget && !hasQuote ? t("whyBudget") : undefined);
}
