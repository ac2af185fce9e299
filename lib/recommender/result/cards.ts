import { absoluteUrl } from "@/lib/catalog/gift";
import { toMoney } from "@/lib/contracts/money";
import type { GiftCard } from "@/lib/contracts/recommendation";
import { clip } from "@/lib/contracts/text";
import { factsAt } from "../index/gift-index";
import type { Candidate } from "../ranking/rank";
import type { GiftRequest } from "../request";
import type { Search } from "../search/wishes";
import { Reasons } from "./reasons";
import { remarker } from "./remarks";

/** What a result's cards may take, as data and as text together, so that the whole stays within 8 kB. */
const MOST_BYTES = 7000;
/** A card's field names, figures and punctuation. */
const FRAME_BYTES = 250;
const TITLE_LENGTHS = [120, 90, 70, 50, 36];

export function toCards(request: GiftRequest, chosen: Candidate[], search: Search): GiftCard[] {
  const reasons = new Reasons(request);
  const remarkOn = remarker(request, search, reasons);
  const plain = chosen.map((candidate) => toCard(request, candidate, reasons));
  const full = plain.map((card, at) => {
    const second = remarkOn(chosen[at] as Candidate);
    return second ? { ...card, reason: request.t("sentences", { first: card.reason, second }) } : card;
  });

  let cards = full;
  for (const [step, length] of TITLE_LENGTHS.entries()) {
    cards = (step < 2 ? full : plain).map((card) => ({ ...card, title: clip(card.title, length) }));
    if (cards.reduce((sum, card) => sum + bytesOf(card), 0) <= MOST_BYTES) break;
  }
  return cards;
}

function bytesOf({ id, title, reason, url, image, variantId }: GiftCard): number {
  return (
    2 * Buffer.byteLength(id + title + reason + (url ?? "")) + (image?.length ?? 0) + variantId.length + FRAME_BYTES
  );
}

function toCard({ index, gate, languages, origin }: GiftRequest, candidate: Candidate, reasons: Reasons): GiftCard {
  const { gift, variant, score } = candidate;
  const record = index.records.get(gift);
  const [variantId = "", ownImage, ownUrl] = record.variants[variant - (index.firstVariant[gift] as number)] ?? [];
  const [image, url] = [ownImage ?? record.image, ownUrl ?? record.url];
  const price = index.prices[variant] as number;
  const facts = factsAt(index, gift);
  const arrivesBy = gate.shipping.arrival(facts).day;
  const { budget } = gate.filters;
  return {
    id: index.ids.at(gift),
    score: Math.max(0.01, Math.round(score * 100) / 100),
    reason: reasons.for(candidate, record),
    title: record.titles[languages.shopper] ?? record.title,
    price: toMoney(BigInt(price), index.currency),
    ...(budget && budget.currency !== index.currency && { approxPrice: gate.range.inBudgetCurrency(price) }),
    variantId,
    image: image && absoluteUrl(image, origin),
    url: url && absoluteUrl(url, origin),
    delivery: facts.delivery,
    ...(arrivesBy && { arrivesBy }),
  };
}
