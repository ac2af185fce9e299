import { z } from "zod";
import { currency, delivery, id, money, result, sessionId } from "./fields";

export const compareInput = z.strictObject({
  giftIds: z.array(id).min(2).max(4).describe('Ids from earlier results, e.g. ["chess-set","atlas"]'),
  currency: currency.optional().describe('Their budget\'s, e.g. "EUR"'),
  sessionId: sessionId.optional(),
});

export const comparedGift = result({
  id: z.string().describe("Pass as giftId to other tools"),
  title: z.string().describe("The product's name"),
  summary: z.string().describe("The start of the merchant's description"),
  price: money.describe("Its lowest price"),
  image: z.string().nullable().describe("Picture address"),
  url: z.string().nullable().describe("The shop's product page"),
  delivery: delivery.describe("Shipped, or sent by e-mail"),
  available: z.boolean().describe("False when sold out"),
});

export const comparison = result({
  gifts: z.array(comparedGift).describe("The gifts, in the order asked"),
  differences: z
    .array(
      result({
        aspect: z.string().describe('What differs, such as "price" or "delivery"'),
        label: z.string().describe("Its name in the shopper's language"),
        values: z.array(z.string()).describe("One for each gift, in the same order"),
      }),
    )
    .describe("Only the facts in which the gifts differ"),
});

export type CompareInput = z.infer<typeof compareInput>;
export type ComparedGift = z.infer<typeof comparedGift>;
export type Comparison = z.infer<typeof comparison>;
