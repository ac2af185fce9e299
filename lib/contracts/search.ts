import { z } from "zod";
import { phrase, result } from "./fields";
import { filters } from "./filters";
import { shopFacts } from "./gift";
import { giftCard, leftOut, recommendationMeta, wishes } from "./recommendation";

export const MAX_CANDIDATES = 24;

export const searchInput = z.strictObject({
  ...wishes.shape,
  query: phrase.optional().describe('A product that the shopper named, e.g. "Aurora necklace"'),
  sort: z
    .enum(["cheapest", "dearest", "popular"])
    .optional()
    .describe('Only if asked, e.g. "popular" for a best seller'),
  ...filters.shape,
});

const { id, variantId, title, price, options, about } = giftCard.shape;
const { unmatched, unverified, leftOutAsUnknown } = recommendationMeta.shape;

const candidate = result({
  id,
  variantId,
  title,
  price,
  options,
  about,
  nearest: z.boolean().optional().describe("True where it meets every filter but matched no wish"),
});

export const searchResult = result({
  candidates: z.array(candidate).describe("Gifts that meet every filter, for you to choose from"),
  searchId: z.string().describe("Pass to recommend_gifts with your picks and the same filters"),
  leftOut,
  leftOutAsUnknown,
  unmatched,
  unverified,
  note: z.string().optional().describe("Why the order is not the one that was asked for"),
  shop: result({
    ...shopFacts.shape,
    isCut: z
      .boolean()
      .optional()
      .describe("True where zones or some of the returns policy are left out; get_gift has all"),
    sells: z
      .array(
        result({
          name: z.string().describe("A category, or else a kind of product"),
          count: z.number().describe("Products in it"),
        }),
      )
      .describe("What the shop sells, most first"),
  }).describe("Where you are, with shipping, returns and contact"),
});

export type SearchInput = z.infer<typeof searchInput>;
export type SearchResult = z.infer<typeof searchResult>;
