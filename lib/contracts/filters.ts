import { z } from "zod";
import { age, country, currency, delivery, gender, id, isoDate, phrase, quantity } from "./fields";
import { LARGEST_BUDGET } from "./money";

export const budget = z
  .strictObject({
    min: z.number().min(0).max(LARGEST_BUDGET).optional().describe("Least, e.g. 20"),
    max: z.number().gt(0).max(LARGEST_BUDGET).optional().describe("Most, e.g. 50"),
    currency: currency.describe('ISO 4217, e.g. "USD"'),
  })
  .refine(({ min, max }) => (min ?? max) !== undefined, "give max, min or both")
  .refine(({ min = 0, max = Infinity }) => min <= max, "min must not be above max");

export const recipient = z.strictObject({
  age: age.optional().describe("In years, e.g. 8; always give a child's"),
  gender: gender.optional().describe('For clothes, e.g. "female"'),
  relationship: phrase.optional().describe('To the shopper, e.g. "colleague"'),
  country: country.optional().describe('To deliver to, e.g. "FR"'),
});

/** Hard constraints, the same for every tool that finds gifts. */
export const filters = z.strictObject({
  budget: budget
    .optional()
    .describe('Filter: one gift\'s price before shipping, e.g. {"max":50,"currency":"USD"}. Ask; never guess'),
  avoid: z.array(phrase).max(20).optional().describe('Filter: ruled out, e.g. ["nuts","cookbook"]'),
  alreadyHas: z
    .array(phrase)
    .max(20)
    .optional()
    .describe('Filter: things they own, e.g. ["yoga mat"]; accessories stay'),
  kinds: z.array(phrase).max(12).optional().describe('Filter, if insisted on: it is one of these, e.g. ["earrings"]'),
  mustHave: z
    .array(phrase)
    .max(12)
    .optional()
    .describe('Filter: each is true of it, e.g. ["gold","size 7"]; synonyms as "adjustable|resizable"'),
  recipient: recipient.optional().describe('Filter: known facts, e.g. {"age":25}'),
  neededBy: isoDate.optional().describe('Filter: must arrive by, e.g. "2026-12-24"'),
  delivery: delivery.optional().describe('Filter, only if asked, e.g. "digital"'),
  category: phrase.optional().describe('Filter, only if asked: a shop category, e.g. "Games"'),
  quantity: quantity.optional().describe("Filter: units for a team, e.g. 12"),
  excludeIds: z.array(id).max(200).optional().describe('Filter: seen or turned down, e.g. ["atlas"]'),
});

export type Budget = z.infer<typeof budget>;
export type Recipient = z.infer<typeof recipient>;
export type Filters = z.infer<typeof filters>;
