import { clip } from "@/lib/contracts/text";
import { formatList } from "@/lib/i18n/format";
import { namesOf } from "@/lib/taxonomy/glossary";
import { SAFE_KINDS } from "@/lib/taxonomy/goods";
import { interestById, interestLabel } from "@/lib/taxonomy/interests";
import { occasionWords } from "@/lib/taxonomy/occasions";
import { normalise } from "@/lib/taxonomy/text/words";
import { grammarOf } from "@/lib/taxonomy/vocabulary";
import { quoted } from "../captions/name";
import { fittingGuides } from "../guides";
import type { GiftRequest } from "../request";
import type { Found } from "../search/find-wished";
import { likeliestLanguage } from "../search/phrase";
import { isForChildren } from "../search/safe-picks";
import { alternatives, type WishType } from "../wishes";
import { describe } from "./describe";

/** The wishes that a reason may speak of, most personal first. An idea is the model's, and not the shopper's. */
const SPOKEN: WishType[] = ["similar", "interest", "style", "mustHave"];
/** A gift that meets a wish less well than this is not said to. */
const LEAST_SPOKEN = 0.25;
const MOST_NAMED = 2;
const CLEAR_IDEA = 0.45;
const LONGEST_WORDS = 40;

export interface Subject {
  gift: number;
  variant: number;
  /** The wishes that it meets, best first. */
  met: Found[];
  /** All those of the request. */
  interests: Found[];
  /** Its place in the row, by which the wording varies. */
  place: number;
}

/** One sentence: what the gift is, why it suits, and the words of the shop's that bear that out. */
export function reasonFor(request: GiftRequest, subject: Subject): { reason: string; passages: string[] } {
  const { index, t } = request;
  const { gift, variant, met, place } = subject;
  const isClear = (wish: Found): boolean => wish.matches.scoreOf(gift) >= LEAST_SPOKEN;
  const [spoken] = SPOKEN.flatMap((type) => met.filter((wish) => wish.type === type && isClear(wish)));
  const { what, hasSign, passages, ...caption } = describe(request, gift, spoken ?? met[0]);
  // A quote that follows a wish reads as its proof.
  const quote = spoken?.phrases.length && !hasSign ? undefined : caption.quote;
  const option = spoken?.type === "mustHave" && !hasSign && Object.values(index.options.at(variant)).join(", ");
  // "Studs in gold" need not be called gold again.
  const isSaid = spoken?.type === "mustHave" && normalise(`${what} ${option || ""}`).includes(normalise(spoken.text));
  const why = spoken
    ? isSaid
      ? t("whyAsked")
      : whyWished(request, spoken, place)
    : (whyGuided(request, subject) ?? whyIdea(request, subject) ?? whyElse(request, subject, Boolean(quote)));
  const sentence = t(`${why ? "reason" : "description"}${quote ? "WithQuote" : ""}`, {
    what: option ? t("whatInOption", { what, option: clip(option, LONGEST_WORDS) }) : what,
    why: why ?? "",
    quote: quote ? t("quoted", { words: quote }) : "",
  });
  return { reason: sentence.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()), passages };
}

function whyGuided(request: GiftRequest, { gift, met }: Subject): string | undefined {
  if (!met.some(({ type }) => type === "guide")) return undefined;
  const guide = fittingGuides(request).find(({ giftIds }) => giftIds.includes(request.index.idOf(gift)));
  return guide && request.t("whyGuide", { guide: guide.name });
}

/** A model thought of its ideas for the interests that it named. */
function whyIdea(request: GiftRequest, { gift, met, interests }: Subject): string | undefined {
  const isIdea = met.some(({ type, matches }) => type === "idea" && matches.scoreOf(gift) >= CLEAR_IDEA);
  if (!isIdea || interests.length === 0 || interests.length > MOST_NAMED) return undefined;
  const names = [...new Set(interests.map((each) => interestName(request, each)))];
  return request.t("whyIdea", { interest: formatList(names, request.locale) });
}

/** A model writes interests in English or as the shopper did. */
function interestName(request: GiftRequest, { text, interests: [interest] }: Found): string {
  const isTheirs = likeliestLanguage(text, "en", request.language) === request.language;
  if (interest && (interestById(text.toLowerCase()) || !isTheirs)) return interestLabel(interest, request.language);
  const { asTopic = (words: string) => words } = grammarOf(request.language);
  return isTheirs ? asTopic(clip(text, LONGEST_WORDS)) : quoted(request.t, text);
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
  if (type === "style") return t("whyStyle", { style: known ?? quoted(t, words) });
  return entry && known ? t("whyMustBe", { quality: known }) : t("whyMustHave", { words: quoted(t, words) });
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
  const suitsAnyOccasion = !occasion?.solemn && !occasion?.isForBaby && facts.kind !== "greeting_card";
  const whys = [
    occasion &&
      (meets("occasion") || suitsAnyOccasion) &&
      t(inTurn(["whyOccasion1", "whyOccasion2"], place), occasionWords(occasion, language)),
    meets("kind") && t("whyKind"),
    person.isMinor && isForChildren(facts) && t("whyChild"),
    facts.isPopular && !occasion?.solemn && t("whyPopular"),
    !occasion && meets("general") && SAFE_KINDS.includes(facts.kind ?? "") && t("whySafe"),
  ].filter((why) => typeof why === "string");
  return whys[place % whys.length] ?? (hasQuote ? undefined : t(input.budget ? "whyBudget" : "whyFitting"));
}
