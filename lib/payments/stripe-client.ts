import type Stripe from "stripe";
import type { Environment } from "@/lib/platform/environment";

/** The SDK's own 80 seconds would leave a buyer staring at a blank page. It retries twice, under one key. */
const TIME_OUT_MS = 10_000;

export function hasStripe(env: Environment): boolean {
  return Boolean(env.STRIPE_SECRET_KEY && env.STRIPE_WEBHOOK_SECRET);
}

export function isLiveKey(env: Environment): boolean {
  return /^[a-z]+_live_/.test(env.STRIPE_SECRET_KEY ?? "");
}

/** Loaded on first use, as most shops never need it. */
export async function stripeClient({ STRIPE_SECRET_KEY, STRIPE_API_URL }: Environment): Promise<Stripe> {
  if (!STRIPE_SECRET_KEY) throw new Error("STRIPE_SECRET_KEY is not set");
  const { default: Sdk } = await import("stripe");
  return new Sdk(STRIPE_SECRET_KEY, { timeout: TIME_OUT_MS, telemetry: false, ...addressOf(STRIPE_API_URL) });
}

/** A restricted key may read Checkout Sessions and nothing else. What it may not read is undefined. */
export async function ifReadable<Value>(request: Promise<Value>): Promise<Value | undefined> {
  try {
    return await request;
  } catch (error) {
    const { statusCode } = Object(error) as { statusCode?: number };
    if (statusCode === 403 || statusCode === 404) return undefined;
    throw error;
  }
}

/** Stripe answered, and said no to the shop's key, account or request. Trying again will not help. */
export function isStripeRefusal(error: unknown): boolean {
  const { statusCode = 0, rawType } = Object(error) as { statusCode?: number; rawType?: string };
  return [400, 401, 402, 403].includes(statusCode) && rawType !== "idempotency_error";
}

export function idOf(object: string | { id: string } | null | undefined): string | null {
  return typeof object === "string" ? object : (object?.id ?? null);
}

function addressOf(apiUrl: string | undefined): Stripe.StripeConfig {
  if (!apiUrl) return {};
  const { hostname, port, protocol } = new URL(apiUrl);
  const secure = protocol === "https:";
  return { host: hostname, port: port || (secure ? 443 : 80), protocol: secure ? "https" : "http" };
}
