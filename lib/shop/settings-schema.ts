import { z } from "zod";
import { country, currency, id, text } from "@/lib/contracts/fields";
import { LANGUAGES } from "@/lib/contracts/language";
import { CHECKOUT_MODES } from "@/lib/contracts/order";

export const EVERYWHERE_ELSE = "*";
const MAX_ICON_CHARACTERS = 1_400_000;

const line = (most: number): z.ZodString =>
  text(most)
    .min(1)
    .regex(/^\P{Cc}*$/u, "must be one line");
const webAddress = z
  .url({ protocol: /^https?$/, error: "must be a web address such as https://shop.example" })
  .max(500);
const yesOrNo = z.union([z.boolean(), z.stringbool()], "must be yes or no");
const amount = z.number().min(0).max(1e9);

const shippingZone = z.strictObject({
  countries: z
    .array(z.union([z.literal(EVERYWHERE_ELSE), country], 'must be a country code such as "FR", or "*"'))
    .min(1),
  /** For one parcel, in major units of the shop's currency, like `freeOver`. */
  price: amount,
  freeOver: amount.optional(),
  workingDays: z.int().min(0).max(120),
});

const currencyPair = z
  .string()
  .refine(
    (pair) => /^[A-Z]{3}\/[A-Z]{3}$/.test(pair) && pair.split("/").every((code) => currency.safeParse(code).success),
  );

export const rateTable = z.object({ date: z.iso.date(), perEuro: z.record(z.string(), z.number().positive()) });

export const MOST_GUIDES = 100;
export const guide = z.object({
  /** Its page's address, which a new name leaves alone. */
  slug: z.string(),
  name: line(60),
  words: z.array(line(100)).min(1).max(20),
  giftIds: z.array(id).min(1).max(50),
  /** No ranked gifts fill the rest. */
  only: z.literal(true).optional(),
});

const picture = z.union(
  [
    webAddress,
    z
      .string()
      .max(MAX_ICON_CHARACTERS)
      .regex(/^data:image\/(png|jpeg|webp);base64,[\w+/=]+$/),
  ],
  "must be a web address, or a PNG, JPEG or WebP picture of up to 1 MB",
);

/** What a merchant can set. The descriptions are the command's help. */
export const merchantSettings = z.object({
  name: line(30).optional().describe("The name that shoppers and the model see, up to 30 characters"),
  icon: picture.optional().describe("A square picture: a PNG, JPEG or WebP file, or its web address"),
  logo: picture.optional().describe("A picture of any shape, shown above the finder and the order pages"),
  headline: line(80).optional().describe("One line beside the logo, up to 80 characters"),
  accent: z
    .string()
    .trim()
    .regex(/^#([\da-f]{3}){1,2}$/i, "must be a colour such as #1a6b54")
    .optional()
    .describe("The colour of buttons and links, like #1a6b54"),
  sells: line(200).optional().describe('What the shop sells, for the model, like "board games and puzzles"'),
  url: webAddress
    .transform((url) => url.replace(/\/+$/, ""))
    .optional()
    .describe("The shop's own web address, for cart links and the site snippet"),
  contact: line(254).optional().describe("The e-mail address that shoppers write to, and that gets word of orders"),
  language: z
    .enum(LANGUAGES)
    .optional()
    .describe(`For shoppers who name none: ${LANGUAGES.join(", ")}`),
  timeZone: z
    .string()
    .refine(isTimeZone, "must be an IANA time zone such as Europe/Paris")
    .default("UTC")
    .describe("Where the shop's days begin, like Europe/Paris"),
  currency: currency.optional().describe("Of imported files that name none, like EUR"),
  rates: z
    .record(currencyPair, z.number().positive(), 'must look like {"EUR/USD": 1.1}')
    .default({})
    .describe('Your own exchange rates, like {"EUR/USD": 1.1} for 1 EUR = 1.10 USD'),
  taxIncluded: yesOrNo.optional().describe("Whether prices include tax: yes or no"),
  returns: text(2000).min(1).optional().describe("The returns policy, in a few sentences"),
  checkout: z
    .enum(CHECKOUT_MODES)
    .optional()
    .describe(`${CHECKOUT_MODES.join(", ")}; the CHECKOUT variable wins`),
  paymentInstructions: text(2000).min(1).optional().describe("What a buyer is told under invoice checkout"),
  paymentDays: z.coerce
    .number()
    .int()
    .min(1)
    .max(120)
    .default(14)
    .describe("The days that a buyer has to pay an invoice"),
  legalDetails: text(1000).min(1).optional().describe("The seller's legal name, address and tax number, for invoices"),
  taxRate: z.coerce
    .number()
    .min(0)
    .max(100)
    .optional()
    .describe("The percentage of tax that prices include, for invoices"),
  digitalGoods: yesOrNo.default(true).describe("Whether digital goods are offered: yes or no"),
  zones: z
    .array(shippingZone)
    .max(250)
    .default([])
    .describe(
      'Shipping zones, like [{"countries":["US","CA"],"price":5,"freeOver":50,"workingDays":3}]; "*" is everywhere else',
    ),
  maxUnitsPerOrder: z.coerce.number().int().min(1).max(100_000).default(100).describe("The most units in one order"),
  maxUnpaidUnits: z.coerce
    .number()
    .int()
    .min(1)
    .max(1_000_000)
    .default(200)
    .describe("The most units that one network or e-mail address may hold unpaid"),
  challengeToken: line(500).optional().describe("The app directory's token, which proves that the domain is yours"),
});

export const shopSettings = merchantSettings.extend({
  guides: z.array(guide).max(MOST_GUIDES).optional(),
  /** Written by a refresh of the exchange rates. */
  refreshedRates: rateTable.optional(),
  /** Whether the merchant has started the job in which a model writes notes, and what last stopped it. */
  writesNotes: z.boolean().optional(),
  notesFailure: z.object({ at: z.number(), message: z.string() }).optional(),
  /** Written by an import of a table, the latest first. */
  columnChoices: z
    .array(
      z.object({
        headings: z.array(z.string()),
        map: z.record(z.string(), z.string()),
        ignore: z.array(z.string()),
        sheets: z.array(z.string()),
      }),
    )
    .optional(),
});

export type ShopSettings = z.output<typeof shopSettings>;
export type SettingKey = keyof z.output<typeof merchantSettings>;
export type ShippingZone = z.infer<typeof shippingZone>;
export type Guide = z.infer<typeof guide>;
export type RateTable = z.infer<typeof rateTable>;

export const SETTING_KEYS: readonly SettingKey[] = merchantSettings.keyof().options;

export function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}
