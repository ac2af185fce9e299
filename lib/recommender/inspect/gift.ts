import { languageOf } from "@/lib/contracts/language";
import type { Cut } from "@/lib/contracts/product";
import type { Audience } from "@/lib/facts/facts";
import { ALLERGENS, PERSONAL } from "@/lib/taxonomy/substances";
import { wordsAt } from "@/lib/taxonomy/text/tokens";
import { readGift } from "../captions/gift-text";
import { signsIn } from "../explain/signs";
import { Filters } from "../filters";
import type { GiftRequest } from "../request";
import { interestsOf } from "../search/gift-interests";
import { interestPhrases } from "../search/widen";

/** Why a gift is never recommended, or else is held back from some requests. */
export type Caveat =
  | "hidden"
  | "heldBack"
  | "retired"
  | "digitalOff"
  | "soldOut"
  | "notAGift"
  | "noInterest"
  | "adultsOnly"
  | "unknownKind"
  | "unknownAllergens"
  | "intimate";

export interface GiftExplanation {
  /** Whether a request with no filters could show it. */
  canBeRecommended: boolean;
  caveats: Caveat[];
  interests: {
    id: string;
    score: number;
    basis: "kind" | "theme" | "category" | "tag" | "description" | "merchant";
    phrase: string | null;
  }[];
  audience: Audience;
  minAge: number | null;
  cut: Cut | null;
}

const MOST_INTERESTS = 6;

/** @param request one with no filters */
export function inspectGift(request: GiftRequest, giftId: string): GiftExplanation | undefined {
  const { index, storefront } = request;
  const gift = index.numberOf(giftId);
  if (gift === undefined) return undefined;
  const obstacles = new Filters(request).obstaclesOf(gift);
  const [status, { forMinors, contains, mayContain, audience, minAge, cut }] = [
    index.status.at(gift),
    index.facts.at(gift),
  ];
  const interests = explainInterests(request, gift);
  const applies: Record<Caveat, boolean> = {
    hidden: status === "hidden",
    heldBack: status === "held_back",
    retired: status === "retired",
    digitalOff: index.shipping.at(gift).delivery === "digital" && !storefront.settings.digitalGoods,
    soldOut: obstacles.includes("soldOut"),
    notAGift: obstacles.includes("notAGift"),
    noInterest: interests.length === 0,
    adultsOnly: forMinors.value === "no",
    unknownKind: forMinors.value === "unknown",
    unknownAllergens: forMinors.value !== "unknown" && mayContain.some((id) => ALLERGENS.includes(id)),
    intimate: contains.some((id) => PERSONAL.includes(id)),
  };
  const caveats = (Object.keys(applies) as Caveat[]).filter((caveat) => applies[caveat]);
  return {
    canBeRecommended: obstacles.length === 0,
    caveats,
    interests,
    audience,
    minAge: minAge?.value ?? null,
    cut: cut?.value ?? null,
  };
}

function explainInterests({ index }: GiftRequest, gift: number): GiftExplanation["interests"] {
  const found = interestsOf(index, gift);
  if (index.correctedInterests.has(gift))
    return found.map(({ interest: { id }, score }) => ({ id, score, basis: "merchant", phrase: null }));
  const text = readGift(index, index.copyOf(gift), languageOf(index.language));
  return found.slice(0, MOST_INTERESTS).map(({ interest, score }) => {
    const [sign] = signsIn([text.title, ...text.labels, ...text.sentences], interestPhrases(index, interest));
    const field = sign?.passage.field ?? "description";
    const isKind = sign && sign.end === text.title.text.head?.end;
    const basis = field === "title" ? (isKind ? "kind" : "theme") : field;
    return { id: interest.id, score, basis, phrase: sign ? wordsAt(sign.passage.text, sign) : null };
  });
}
