import { z } from "zod";
import { age, gender, phrase, result, text } from "./fields";

export const profileInput = z.strictObject({
  description: text(4000).min(1).describe('The shopper\'s words, e.g. "My brother, 25, loves golf"'),
  age: age.optional().describe("In years, if known, e.g. 25"),
  gender: gender.optional().describe('If stated, e.g. "male"'),
  relationship: phrase.optional().describe('To the shopper, e.g. "brother"'),
  interests: z.array(phrase).max(12).optional().describe('Already known, e.g. ["chess"]'),
});

/** Every field but `missing`, `questions` and `notUnderstood` is a valid argument of `recommend_gifts` as it stands. */
export const profile = result({
  segments: z.array(z.string()).describe('Interests for recommend_gifts; ["general"] if none was named'),
  ideas: z.array(z.string()).describe("Products to look for, of kinds that the shop has"),
  style: z.array(z.string()).describe("Tone or look that is liked"),
  kinds: z.array(z.string()).describe("Kinds of product that are insisted on"),
  mustHave: z.array(z.string()).describe("Qualities that are insisted on"),
  avoid: z.array(z.string()).describe("What is ruled out"),
  alreadyHas: z.array(z.string()).describe("What they already own"),
  recipient: result({
    age: z.number().optional().describe("In years"),
    gender: gender.optional().describe("Stated, or implied by the relationship"),
    relationship: z.string().optional().describe("To the shopper"),
    country: z.string().optional().describe("To deliver to, ISO alpha-2"),
  }).describe("Facts about the person"),
  occasion: z.string().optional().describe("The occasion, if named"),
  budget: result({
    min: z.number().optional().describe("Least price"),
    max: z.number().optional().describe("Highest price of one gift"),
    currency: z.string().describe("ISO 4217 code"),
  })
    .optional()
    .describe("The budget, if named"),
  neededBy: z.string().optional().describe("The ISO date by which it must arrive, if named"),
  quantity: z.number().optional().describe("How many people get one each, if named"),
  notUnderstood: z.array(z.string()).describe("Phrases that could not be placed; tell the shopper"),
  missing: z.array(z.enum(["interests", "budget", "age"])).describe("What to ask next, most useful first"),
  questions: z.array(z.string()).describe("A question for each of missing, in the shopper's language"),
});

export type ProfileInput = z.infer<typeof profileInput>;
export type Profile = z.infer<typeof profile>;
