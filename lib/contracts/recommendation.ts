import { z } from "zod";
import { delivery, giftId, id, money, phrase, result, sessionId, text, variantOptions } from "./fields";
import { filters } from "./filters";

export const MAX_CARDS = 7;

const limit = z.int().min(1).max(MAX_CARDS);

const occasion = phrase.optional().describe('Soft, e.g. "birthday", "christmas", "sympathy"');

/** What is hoped for. Unlike a filter, a wish only orders the gifts. */
export const wishes = z.strictObject({
  segments: z
    .array(text(200).min(1))
    .max(12)
    .optional()
    .describe(
      'Soft: their interests, one each, as ids ("tech", "gamer", "football_fan" for soccer) or ' +
        'plain words in any language, e.g. "sourdough baking". "general" gives safe picks',
    ),
  occasion,
  ideas: z.array(phrase).max(12).optional().describe('Soft: your own concrete product ideas, e.g. ["chess set"]'),
  style: z.array(phrase).max(12).optional().describe('Soft: tone or look, e.g. ["funny","minimalist"]'),
});

const pick = z.strictObject({
  giftId: id.describe('A candidate\'s id, e.g. "atlas"'),
  variantId: id.optional().describe('Its variantId, e.g. "red-m"'),
  reason: text(240).optional().describe('One true sentence, e.g. "Oak, for his game nights."'),
});

export const recommendInput = z.strictObject({
  ...wishes.shape,
  picks: z
    .array(pick)
    .max(MAX_CARDS)
    .optional()
    .describe('Your choices from search_gifts, best first, e.g. [{"giftId":"atlas"}]'),
  searchId: id.optional().describe('Needed with picks: from search_gifts, e.g. "k3x9q2mf"; repeat its filters too'),
  limit: limit.default(6).describe("How many gifts, e.g. 5"),
  sessionId: sessionId.optional(),
  ...filters.shape,
});

export const similarInput = z.strictObject({
  giftId,
  occasion,
  limit: limit.default(5).describe("How many gifts, e.g. 3"),
  ...filters.shape,
});

export const giftCard = result({
  id: z.string().describe("Pass as giftId to other tools"),
  score: z.number().describe("Fit from 0 to 1, descending"),
  reason: z.string().describe("Why it suits, from the product's own facts"),
  title: z.string().describe("The product's name"),
  about: z.string().describe("Some of the product's own text, which bears on the request"),
  price: money.describe("Of the named variant, in the shop's currency"),
  wasPrice: money.optional().describe("The struck-out price, while it is reduced"),
  approxPrice: money.optional().describe("The price in the budget's currency, where that differs"),
  variantId: z.string().describe("A variant that can be bought and meets every filter"),
  options: variantOptions.describe("That variant's options"),
  image: z.string().nullable().describe("Picture address"),
  url: z.string().nullable().describe("The shop's product page"),
  delivery: delivery.describe("Shipped, or sent by e-mail"),
  arrivesBy: z.string().optional().describe("ISO date, where known"),
});

export const leftOut = z
  .array(
    result({
      giftId: z.string().describe("The gift's id"),
      title: z.string().describe("The product's name"),
      because: z.enum(["over_budget", "sold_out", "allergens_not_stated"]).describe("The one filter that it fails"),
    }),
  )
  .describe("Strong matches that one filter kept out. Mention them; never offer them");

export const recommendationMeta = result({
  totalCandidates: z.number().describe("Gifts that match and meet every filter"),
  returned: z.number().describe("How many of them are in items"),
  segmentsUsed: z.array(z.string()).describe("The interests as understood"),
  unmatched: z.array(z.string()).describe("Wishes that the shop cannot serve within the filters"),
  unmatchedLabels: z.array(z.string()).optional().describe("The same, in the shopper's language"),
  budget: result({
    min: z.number().optional().describe("Least price"),
    max: z.number().optional().describe("Highest price"),
    currency: z.string().describe("ISO 4217 code"),
  })
    .nullable()
    .describe("The budget applied, or null"),
  advice: z.string().nullable().describe("What to try next"),
  searchCriteria: z.record(z.string(), z.unknown()).describe("The arguments applied; pass them on to refine"),
  labels: z.record(z.string(), z.string()).optional().describe("The shopper's word for each id in searchCriteria"),
  unverified: z.array(z.string()).describe("Filters that the shop has no facts to check; tell the shopper"),
  rateDate: z.string().optional().describe("The date of the old exchange rate at which the budget was converted"),
  nearest: z.array(giftCard).describe("When items is short: gifts that meet every filter but match no wish. Say so"),
  refused: z
    .array(
      result({
        giftId: z.string().describe("The pick's id"),
        because: z.string().describe("The filter that it fails, or unknown_id"),
      }),
    )
    .optional()
    .describe("Picks that were not shown"),
  leftOut,
  leftOutAsUnknown: z.number().describe("Matches left out because nothing shows them safe for this person"),
});

export const recommendation = result({
  items: z.array(giftCard).describe("Gift ideas, best first; empty if nothing fits"),
  meta: recommendationMeta.describe("How the search went"),
});

export type RecommendInput = z.infer<typeof recommendInput>;
export type SimilarInput = z.infer<typeof similarInput>;
export type LeftOut = z.infer<typeof leftOut>[number];
export type GiftCard = z.infer<typeof giftCard>;
export type RecommendationMeta = z.infer<typeof recommendationMeta>;
export type Recommendation = z.infer<typeof recommendation>;
