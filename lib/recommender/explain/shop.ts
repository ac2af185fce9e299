import { shopFacts } from "@/lib/catalog/gift-detail";
import type { SearchResult } from "@/lib/contracts/search";
import { clip } from "@/lib/contracts/text";
import { zoneFor } from "@/lib/shop/shipping";
import { whatItSells } from "../overview";
import type { GiftRequest } from "../request";
import { bytesOf } from "./fit";

const [ZONE_BYTES, RETURNS_BYTES] = [1200, 1200];

/** The shop as a search tells of it. Its terms leave room for the candidates, and the recipient's zone is never left out. */
export function shopInBrief({ index, input, storefront }: GiftRequest): SearchResult["shop"] {
  const whole = shopFacts(storefront);
  const { zones } = storefront.settings;
  const own = input.recipient?.country && zoneFor(zones, input.recipient.country);
  let bytes = 0;
  const shipping = whole.shipping.filter((zone, at) => (bytes += bytesOf(zone)) <= ZONE_BYTES || zones[at] === own);
  const returns =
    whole.returns && clip(whole.returns, Math.floor((whole.returns.length * RETURNS_BYTES) / bytesOf(whole.returns)));
  const isCut = shipping.length < zones.length || returns !== whole.returns;
  return { ...whole, shipping, returns, ...(isCut && { isCut }), sells: whatItSells(index) };
}
