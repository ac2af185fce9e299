import { z } from "zod";
import { delivery, giftId, money, phrase, result, sessionId, text } from "./fields";
import { filters } from "./filters";

export const MAX_CARDS = 7;

const limit = z.int().min(1).max(MAX_CARDS);

export const recommendInput = z.strictObject({
  segments: z
    .array(text(200).min(1))
    .min(1)
    .max(12)
    .describe(
      'Their interests, one each, as ids ("tech", "fitness", "gamer", "football_fan" for soccer, "board_games") or ' +
        'plain words in any language, e.g. "sourdough baking". "general" gives safe picks',
    ),
  occasion: phrase.optional().describe('E.g. "birthday", "christmas", "new_year", "anniversary"'),
  ideas: z
    .array(phrase)
    .max(12)
    .optional()
    .describe('Your own concrete product ideas, in the catalog\'s language, e.g. ["chess set"]; they improve results'),
  limit: limit.default(6).describe("How many gifts, e.g. 5"),
  sessionId: sessionId.optional(),
  ...filters.shape,
});

export const similarInput = z.strictObject({
  giftId,
  limit: limit.default(5).describe("How many gifts, e.g. 3"),
  ...filters.shape,
});

export const giftCard = result({
  id: z.string().describe("Pass as giftId to other tools"),
  score: z.number().describe("Fit from 0 to 1, descending"),
  reason: z.string().describe("Why it suits, from the product's own facts"),
  title: z.string().describe("The product's name"),
  price: money.describe("Of the named variant, in the shop's currency"),
  approxPrice: money.optional().describe("The same in the budget's currency, where that differs"),
  variantId: z.string().describe("A variant that can be bought and meets every filter"),
  image: z.string().nullable().describe("Picture address"),
  url: z.string().nullable().describe("The shop's product page"),
  delivery: delivery.describe("Shipped, or sent by e-mail"),
  arrivesBy: z.string().optional().describe("ISO date, where known"),
});

export const recommendationMeta = result({
  totalCandidates: z.number().describe("Gifts that match and meet every filter"),
  returned: z.number().describe("How many of them are in items"),
  segmentsUsed: z.array(z.string()).describe("The interests as understood"),
  unmatched: z.array(z.string()).describe("Interests that the shop cannot serve within the filters"),
  unmatchedLabels: z.array(z.string()).optional().describe("The same, in the shopper's language"),
  budget: result({
    min: z.number().optional().describe("Least price"),
    max: z.number().describe("Highest price"),
    currency: z.string().describe("ISO 4217 code"),
  })
    .nullable()
    .describe("The budget applied, or null"),
  advice: z.string().nullable().describe("What to try next"),
  searchCriteria: z.record(z.string(), z.unknown()).describe("The arguments applied; pass them on to refine"),
  unverified: z.array(z.string()).describe("Filters that the shop has no facts to check; tell the shopper"),
});

export const recommendation = result({
  items: z.array(giftCard).describe("Gift ideas, best first; empty if nothing fits"),
  meta: recommendationMeta.describe("How the search went"),
});

export type RecommendInput = z.infer<typeof recommendInput>;
export type SimilarInput = z.infer<typeof similarInput>;
export type GiftCard = z.infer<typeof giftCard>;
export type RecommendationMeta = z.infer<typeof recommendationMeta>;
export type Recommendation = z.infer<typeof recommendation>;
