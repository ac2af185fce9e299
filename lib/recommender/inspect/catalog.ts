import type { GiftStatus } from "@/lib/catalog/gift";
import { interestById } from "@/lib/taxonomy/interests";
import type { GiftSet } from "../index/gift-set";
import type { GiftRequest } from "../request";
import { likeliestLanguage, readPhrase } from "../search/phrase";
import { interestMatches } from "../search/widen";
import { hasNeed, type Need } from "./readiness";

export interface CatalogQuery {
  /** A gift's id, or words of its title, type or tags. */
  text?: string;
  /** With none, all but the retired. */
  status?: GiftStatus;
  interest?: string;
  need?: Need;
  offset: number;
  limit: number;
}

export interface CatalogPage {
  ids: string[];
  total: number;
}

/** Every product that matches, in order of id, whether or not it would be recommended. */
export function searchCatalog(
  request: GiftRequest,
  { text = "", status, interest: id, need, offset, limit }: CatalogQuery,
): CatalogPage {
  const { index } = request;
  const interest = interestById(id ?? "");
  const matches = interest && interestMatches(index, interest);
  const found: number[] = [];
  (text.trim() ? findByText(request, text.trim()) : index.noGifts().others()).forEach((gift) => {
    const hasStatus = status ? index.status.at(gift) === status : index.status.at(gift) !== "retired";
    if (hasStatus && (!id || matches?.scoreOf(gift)) && (!need || hasNeed(index, gift, need))) found.push(gift);
  });
  return { ids: found.slice(offset, offset + limit).map((gift) => index.idOf(gift)), total: found.length };
}

/** A word may be cut short: "choc" finds chocolate. */
function findByText({ index, language }: GiftRequest, text: string): GiftSet {
  const { postings } = index;
  const holders = readPhrase(index, text, likeliestLanguage(text, index.language, language)).map((word) => {
    const longer = postings.vocabulary
      .startingWith(word.text.toLowerCase())
      .map((term) => ({ terms: [term], weight: 1 }));
    return postings.holding(
      [{ ...word, spellings: [...word.spellings, ...longer] }],
      ["title", "aside", "category", "tag"],
    );
  });
  const found = holders.length > 0 ? holders.reduce((all, each) => all.and(each)) : index.noGifts();
  const byId = index.numberOf(text);
  return byId === undefined ? found : found.add(byId);
}
