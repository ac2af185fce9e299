import type { GiftStatus } from "@/lib/catalog/gift";
import { lexiconOf } from "@/lib/taxonomy/reading/lexicon";
import { titleLanguage } from "@/lib/taxonomy/reading/read-product";
import { factsAt, type GiftIndex } from "../index/gift-index";
import { relevanceIn } from "../index/matches";
import { FIELD } from "../index/postings";
import { forEachWith, phraseOf } from "./find-words";

export interface CatalogQuery {
  /** A gift's id, or words of its title, type or tags. */
  text?: string;
  status?: GiftStatus;
  interest?: string;
  offset: number;
  limit: number;
}

export interface CatalogPage {
  ids: string[];
  total: number;
}

/** Every product that matches, in order of id, whether or not it would be recommended. */
export function searchCatalog(
  index: GiftIndex,
  { text = "", status, interest, offset, limit }: CatalogQuery,
): CatalogPage {
  const found = text.trim() ? findByText(index, text.trim()) : Array.from({ length: index.size }, (_, gift) => gift);
  const kept = found.filter(
    (gift) =>
      (!status || factsAt(index, gift).status === status) &&
      (!interest || relevanceIn(index.interests.of(interest), gift) > 0),
  );
  return { ids: kept.slice(offset, offset + limit).map((gift) => index.ids.at(gift)), total: kept.length };
}

function findByText(index: GiftIndex, text: string): number[] {
  const byId = index.ids.find(text);
  const found = byId === undefined ? [] : [byId];
  const words = lexiconOf(titleLanguage(text, index.language)).phraseTerms(text);
  forEachWith(phraseOf(index, words, true), FIELD.title | FIELD.translation | FIELD.label, (gift) => {
    if (gift !== byId) found.push(gift);
  });
  return found;
}
