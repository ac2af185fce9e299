import { z } from "zod";
import { CHECKOUT_MODES } from "@/lib/contracts/order";

export const MIN_PASSWORD_LENGTH = 12;

const webAddress = z.url({ protocol: /^https?$/, error: "must be a web address such as https://gifts.example.com" });

function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int(error).min(least, error).max(most, error);
}

function oneOf<const Choices extends readonly string[]>(choices: Choices): z.ZodType<Choices[number]> {
  return z.enum(choices, `must be one of: ${choices.join(", ")}`);
}

const onOrOff = z.stringbool({ error: "must be on or off" });

const headerValue = z.string().regex(/^[ -~]*$/, "must be copied whole, on one line");

/** How many proxies stand in front of the server. "on" means one. */
const proxyCount = z.union([wholeNumber(0, 10), onOrOff.transform(Number)], "must be on, off or a number of proxies");

export const environmentVariables = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  PUBLIC_URL: webAddress
    .refine((url) => URL.parse(url)?.pathname === "/", "must have no path, like https://gifts.example.com")
    .optional(),
  GIFTGENIUS_DATA: z.string().default("./data"),
  DATABASE_URL: z
    .string()
    .regex(/^(file:.|postgres(ql)?:\/\/)/, "must begin with file: or postgresql://")
    .optional(),
  ADMIN_PASSWORD: z
    .string()
    .refine(
      (password) => password.trim().length >= MIN_PASSWORD_LENGTH,
      `must have at least ${MIN_PASSWORD_LENGTH} characters, or be left out for a password to be made`,
    )
    .optional(),
  CHECKOUT: oneOf(CHECKOUT_MODES).optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: "must look like smtp://user:password@host:587" }).optional(),
  MAIL_FROM: z.string().includes("@", "must hold an e-mail address").optional(),
  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_API_URL: webAddress.optional(),
  SHOP_WEBHOOK_SECRET: z.string().optional(),
  OPENAI_API_KEY: z.string().optional(),
  OPENAI_MODEL: z.string().optional(),
  OPENAI_BASE_URL: webAddress.optional(),
  OPENAI_DAILY_LIMIT: wholeNumber(0, 10_000_000).default(200),
  TRUST_PROXY: proxyCount.optional(),
  RATE_LIMIT: onOrOff.default(true),
  ALLOW_PRIVATE_IMPORTS: onOrOff.default(false),
  SHOPIFY_SIGNATURE: headerValue.optional(),
  SHOPIFY_SIGNATURE_INPUT: headerValue.optional(),
  RATES_URL: webAddress.default("https://latest.currency-api.pages.dev/v1/currencies/eur.json"),
  METRICS_TOKEN: z.string().optional(),
  LOG_LEVEL: oneOf(["debug", "info", "warn", "error", "silent"]).default("info"),
});

export const checkedVariables = environmentVariables.refine(
  (env) => env.CHECKOUT !== "stripe" || (env.STRIPE_SECRET_KEY && env.STRIPE_WEBHOOK_SECRET),
  { path: ["CHECKOUT"], error: "is stripe, which needs STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET" },
);

export type EnvironmentVariables = z.infer<typeof environmentVariables>;
