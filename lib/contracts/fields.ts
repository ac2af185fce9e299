import { z } from "zod";
import { isCurrency } from "./currencies";
import { canonicalLocale } from "./locale";

/** The longest id of a gift or variant. The importer shortens longer ones. */
export const MAX_ID_LENGTH = 200;
export const MAX_QUANTITY = 100_000;

/** Text from a caller. PostgreSQL cannot store or look up a NUL character. */
export function text(most: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(most)
    .refine((value) => !value.includes("\0"), "must not hold a NUL character");
}

export const id = text(MAX_ID_LENGTH).min(1);
export const phrase = text(100).min(1);
export const giftId = id.describe('A gift\'s id from an earlier result, e.g. "atlas"');
export const sessionId = id.describe("From an earlier result; never invent one");
export const quantity = z.int().min(1).max(MAX_QUANTITY);
export const age = z.number().min(0).max(120);
export const gender = z.enum(["female", "male", "other"]);
export const delivery = z.enum(["physical", "digital"]);

// Refinements instead of zod's own formats, whose long patterns a model would have to read in every tool list.
export const isoDate = z
  .string()
  .refine((value) => z.regexes.date.test(value), "must be a real date written like 2026-12-24")
  .meta({ format: "date" });

/** Full-width letters become plain ones, and a domain such as müller.de takes the form that mail servers know. */
function mailable(typed: string): string {
  const [, name, domain = ""] = /^([^@]+)@([\p{L}\p{M}\p{N}.。-]+)$/u.exec(typed.normalize("NFKC")) ?? [];
  if (!name || !URL.canParse(`http://${domain}`)) return typed;
  return `${name}@${/^[\w.-]+$/.test(domain) ? domain : new URL(`http://${domain}`).hostname}`;
}

export const email = text(254)
  .overwrite(mailable)
  .refine(
    (value) => z.regexes.email.test(value.replace(/\.xn--[a-z\d-]+$/i, ".idn")),
    "must be one e-mail address, like sam@example.com",
  )
  .meta({ format: "email" });

export const currency = z.string().trim().toUpperCase().refine(isCurrency, 'must be an ISO 4217 code such as "USD"');

const regionNames = new Intl.DisplayNames("en", { type: "region", fallback: "none" });

export const country = z
  .string()
  .trim()
  .toUpperCase()
  .overwrite((code) => (code === "UK" ? "GB" : code))
  .refine(
    (code) => /^[A-Z]{2}$/.test(code) && code !== "ZZ" && regionNames.of(code) !== undefined,
    'must be an ISO alpha-2 country code such as "FR"',
  );

export const locale = text(35)
  .refine((value) => canonicalLocale(value) !== undefined, 'must be a BCP 47 tag such as "fr" or "ja-JP"')
  .describe('Shopper\'s language, e.g. "fr"');

/**
 * A part of a result. Its published schema allows added fields, so that a client with an older tool list accepts a
 * newer result, while its TypeScript type stays exact.
 */
export function result<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape) as z.ZodObject<Shape>;
}

export const money = result({
  amount: z.number().describe("In major units, such as 34.5"),
  currency: z.string().describe("ISO 4217 code"),
});

export const variantOptions = z.record(z.string(), z.string()).describe('Such as {"Size": "M"}; empty if no choice');
