import { absoluteUrl, optionsIn } from "@/lib/catalog/gift";
import { toMoney } from "@/lib/contracts/money";
import type { GiftCard } from "@/lib/contracts/recommendation";
import { clip } from "@/lib/contracts/text";
import type { Filters } from "../filters";
import { choiceOf, hasWords } from "../filters/options";
import type { GiftRequest } from "../request";
import { isOwn } from "../search/find";
import type { Found } from "../search/find-wished";
import { WEIGHTS } from "../wishes";
import { distinctAbouts } from "./about";
import { reasonFor } from "./reasons";

export interface Choice {
  gift: number;
  score: number;
  /** These two are given where a model chose. */
  variant?: number;
  reason?: string;
}

const LONGEST_TITLE = 120;
const LONGEST_OPTION = 60;

/** @param wishes those that the cards' reasons may speak of */
export function toCards(request: GiftRequest, filters: Filters, wishes: Found[], chosen: Choice[]): GiftCard[] {
  const interests = wishes.filter(({ type }) => type === "interest");
  let score = 1;
  const drafts = chosen.map(({ gift, score: own, ...picked }, place) => {
    const strength = (wish: Found): number => WEIGHTS[wish.type] * wish.matches.scoreOf(gift);
    const met = wishes.filter((wish) => strength(wish) > 0).sort((a, b) => strength(b) - strength(a));
    const variant = picked.variant ?? bestVariant(request, filters.variantsOf(gift), met);
    const { reason, passages } = reasonFor(request, { gift, variant, met, interests, place });
    // Variety may put a weaker gift before a stronger one, and scores are promised to descend.
    score = Math.min(score, Math.max(0.01, Math.round(own * 100) / 100));
    return {
      card: {
        id: request.index.idOf(gift),
        score,
        reason: picked.reason || reason,
        ...offerOf(request, gift, variant),
      },
      passages,
    };
  });
  const abouts = distinctAbouts(drafts.map(({ passages }) => passages));
  return drafts.map(({ card }, at) => ({ ...card, about: abouts[at] ?? "" }));
}

/** The one whose options have most of the shopper's words, and of those the cheapest. */
function bestVariant({ index }: GiftRequest, variants: number[], met: Found[]): number {
  const words =
    variants.length > 1 ? met.flatMap(({ phrases }) => phrases.filter(isOwn).flatMap((phrase) => phrase.words)) : [];
  const counts = variants.map((variant) => words.filter((word) => hasWords(choiceOf(index, variant), [word])).length);
  return variants[counts.indexOf(Math.max(...counts))] as number;
}

function offerOf(
  request: GiftRequest,
  gift: number,
  variant: number,
): Omit<GiftCard, "id" | "score" | "reason" | "about"> {
  const {
    index,
    input: { budget },
    range,
    delivery,
    storefront: { origin },
  } = request;
  const record = index.records.get(gift);
  const [variantId = "", ownImage, ownUrl, wasPrice = 0] = record.variants[variant - index.firstVariant(gift)] ?? [];
  const [image, url] = [ownImage ?? record.image, ownUrl ?? record.url];
  const [price, shipping] = [index.priceOf(variant), index.shipping.at(gift)];
  const arrivesBy = delivery.arrival(shipping).day;
  const options = Object.entries(optionsIn(record, index.options.at(variant), request.language)).map((option) =>
    option.map((text) => clip(text, LONGEST_OPTION)),
  );
  return {
    title: clip(record.translations[request.language]?.title ?? record.title, LONGEST_TITLE),
    price: toMoney(BigInt(price), index.currency),
    ...(wasPrice > price && { wasPrice: toMoney(BigInt(wasPrice), index.currency) }),
    ...(budget && budget.currency !== index.currency && { approxPrice: range.inBudgetCurrency(price) }),
    variantId,
    options: Object.fromEntries(options) as GiftCard["options"],
    image: image && absoluteUrl(image, origin),
    url: url && absoluteUrl(url, origin),
    delivery: shipping.delivery,
    ...(arrivesBy && { arrivesBy }),
  };
}
