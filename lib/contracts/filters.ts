import { z } from "zod";
import { age, country, currency, delivery, gender, id, isoDate, phrase, quantity } from "./fields";

const MAX_BUDGET = 1e12;

export const budget = z
  .strictObject({
    min: z.number().min(0).max(MAX_BUDGET).optional().describe("Least, e.g. 20"),
    max: z.number().gt(0).max(MAX_BUDGET).describe("Most, e.g. 50"),
    currency: currency.describe('ISO 4217, e.g. "USD"'),
  })
  .refine(({ min = 0, max }) => min <= max, "min must not be above max");

export const recipient = z.strictObject({
  age: age.optional().describe("In years, e.g. 8; always give a child's"),
  gender: gender.optional().describe('Only picks the cut of clothes, e.g. "female"'),
  relationship: phrase.optional().describe('To the shopper, e.g. "brother", "colleague"'),
  country: country.optional().describe('To deliver to, ISO alpha-2, e.g. "FR"'),
});

/** Hard constraints, the same for every tool that finds gifts. */
export const filters = z.strictObject({
  budget: budget
    .optional()
    .describe('Price of one gift before shipping, e.g. {"max":50,"currency":"USD"}. Ask; never guess'),
  avoid: z.array(phrase).max(20).optional().describe('Ruled out, e.g. ["alcohol","nuts","cookbook"]'),
  alreadyHas: z.array(phrase).max(20).optional().describe('Things they own, e.g. ["yoga mat"]; accessories stay'),
  kinds: z
    .array(phrase)
    .max(12)
    .optional()
    .describe('Filter, only if insisted on: it is one of these, e.g. ["earrings"]'),
  mustHave: z
    .array(phrase)
    .max(12)
    .optional()
    .describe('Filter: each must be true of it, e.g. ["gold","size 7"]; give synonyms as "adjustable|resizable"'),
  recipient: recipient.optional().describe('Known facts only, e.g. {"age":25}'),
  neededBy: isoDate.optional().describe('Must arrive by, e.g. "2026-12-24"'),
  delivery: delivery.optional().describe('Only if asked, e.g. "digital" for last-minute'),
  category: phrase.optional().describe('One of the shop\'s own categories, only if asked, e.g. "Games"'),
  quantity: quantity.optional().describe("For a team or clients: units that must be in stock, e.g. 12"),
  excludeIds: z.array(id).max(200).optional().describe('Gifts seen or turned down, e.g. ["oak-dice-tower"]'),
});

export type Budget = z.infer<typeof budget>;
export type Recipient = z.infer<typeof recipient>;
export type Filters = z.infer<typeof filters>;
