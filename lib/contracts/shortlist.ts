import { z } from "zod";
import { giftId, id, money, result, sessionId, text, variantOptions } from "./fields";

export const MAX_SHORTLIST = 50;

export const startSessionInput = z.strictObject({
  sessionId: sessionId.optional().describe("To resume; never invent one"),
});

export const updateShortlistInput = z.strictObject({
  sessionId: sessionId.optional().describe("From a result; omit for a new list"),
  add: z
    .array(
      z.strictObject({
        giftId,
        variantId: id.optional().describe('If chosen, e.g. "red-m"'),
        for: text(60).optional().describe('Who it is for, e.g. "Mum"'),
      }),
    )
    .max(20)
    .optional()
    .describe('Gifts to save, e.g. [{"giftId":"atlas","for":"Mum"}]'),
  remove: z.array(id).max(MAX_SHORTLIST).optional().describe('Gift ids to take off, e.g. ["atlas"]'),
});

export const shortlistItem = result({
  giftId: z.string().describe("Pass as giftId to other tools"),
  variantId: z.string().nullable().describe("Null while there is still a choice to make"),
  for: z.string().nullable().describe("Who it is for"),
  title: z.string().describe("The product's name"),
  options: variantOptions,
  price: money.nullable().describe("Today's price, the lowest if no variant is chosen; null if no longer sold"),
  image: z.string().nullable().describe("Picture address"),
  url: z.string().nullable().describe("The shop's product page"),
  available: z.boolean().describe("False when sold out or no longer sold"),
});

export const shortlist = result({
  sessionId: z.string().describe("Pass to later calls; keep it private"),
  shortlist: z.array(shortlistItem).describe("The saved gifts"),
  total: money.describe("Of the saved gifts that are available, before shipping"),
  shareUrl: z.string().describe("A read-only page to share with family"),
});

const labelled = result({ id: z.string().describe("As an argument"), label: z.string().describe("Its name") });

export const shopOverview = result({
  name: z.string().describe("The shop's name"),
  giftCount: z.number().describe("Products on sale"),
  categories: z.array(z.string()).describe("Its largest categories, usable as the category filter"),
  interests: z
    .array(result({ id: z.string().describe("Usable as a segment"), label: z.string().describe("Its name") }))
    .describe("The interests that it serves best"),
  categoryLabels: z.record(z.string(), z.string()).describe("Their names in the shopper's language, where translated"),
  wizard: result({
    guides: z
      .array(
        result({
          name: z.string().describe("Usable as a segment"),
          occasion: z.string().optional().describe("If it is for one occasion"),
          relationship: z.string().optional().describe("If it is for one kind of recipient"),
        }),
      )
      .describe("The shop's own guides, as starting points"),
    recipients: z.array(z.string()).describe("Relationships"),
    occasions: z.array(z.string()).describe("Occasions"),
    interests: z.array(labelled).describe("Empty for a shop whose goods are not for hobbies"),
    kinds: z.array(z.string()).describe("Kinds of product, in the shopper's language"),
    styles: z.array(z.string()).describe("Styles, in the shopper's language"),
    budgets: z.array(z.number()).describe("Round amounts that each buy a choice of gifts"),
  }).describe("The answers for which the shop has a choice of gifts"),
  currency: z.string().describe("Of all prices"),
  prices: result({
    lowest: money.describe("Cheapest gift"),
    typical: money.describe("Median gift"),
    highest: money.describe("Dearest gift"),
  })
    .nullable()
    .describe("Its price range; null while it sells nothing"),
  delivery: z.array(z.enum(["physical", "digital"])).describe("The kinds of goods that it offers"),
});

export const giftSession = result({
  ...shortlist.shape,
  shop: shopOverview.describe("What this shop sells, and at what prices"),
  questions: z.array(z.string()).describe("What to ask the shopper first"),
});

export type UpdateShortlistInput = z.infer<typeof updateShortlistInput>;
export type ShortlistItem = z.infer<typeof shortlistItem>;
export type Shortlist = z.infer<typeof shortlist>;
export type ShopOverview = z.infer<typeof shopOverview>;
export type GiftSession = z.infer<typeof giftSession>;
