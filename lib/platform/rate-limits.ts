import { createHash } from "node:crypto";
import { RateLimiterMemory, RateLimiterPrisma, RateLimiterRes } from "rate-limiter-flexible";
import type { Job } from "./jobs";
import type { Platform } from "./platform";

const MINUTE = 60;

/** Reads are counted in each process's memory. What guards stock, passwords or money is counted in the database. */
export const RATE_LIMITS = {
  /** One address and `openai/subject` together. */
  shopper: { points: 300, duration: MINUTE, shared: false },
  /** An address alone: ChatGPT's users share a few. */
  address: { points: 12_000, duration: MINUTE, shared: false },
  /** Messages to the preview page's model, by address. */
  chat: { points: 20, duration: MINUTE, shared: false },
  order: { points: 100, duration: 10 * MINUTE, shared: true },
  /** One address, or one browser that has signed in before. */
  signIn: { points: 10, duration: 15 * MINUTE, shared: true },
  /** All other browsers together, since an address can be made up or changed. */
  strangersSignIn: { points: 30, duration: 15 * MINUTE, shared: true },
} as const;

/** `model` is the shop's daily allowance, one for chat and one for notes. */
export type LimitName = keyof typeof RATE_LIMITS | "model";

/** These guard a bill or the password, which no load test needs, so `RATE_LIMIT=off` leaves them on. */
const ALWAYS_ON: LimitName[] = ["model", "signIn", "strangersSignIn"];

export interface RateLimits {
  /** Counts one attempt. Gives 0 if it is allowed, or else the seconds until one will be. */
  secondsToWait(limit: LimitName, key: string): Promise<number>;
  forget(limit: LimitName, key: string): Promise<void>;
  /** Takes one counted attempt back. */
  refund(limit: LimitName, key: string): Promise<void>;
}

type Limiter = RateLimiterMemory | RateLimiterPrisma;

export function createRateLimits({ env, db }: Platform): RateLimits {
  const rules = { ...RATE_LIMITS, model: { points: env.OPENAI_DAILY_LIMIT, duration: 24 * 60 * MINUTE, shared: true } };
  const store = { storeClient: db, tableName: "rateLimit", clearExpiredByTimeout: false };
  const limiters = new Map<LimitName, Limiter>();

  function limiterFor(name: LimitName): Limiter {
    const { shared, ...rule } = rules[name];
    const limiter =
      limiters.get(name) ??
      (shared ? new RateLimiterPrisma({ ...rule, ...store, keyPrefix: name }) : new RateLimiterMemory(rule));
    limiters.set(name, limiter);
    return limiter;
  }

  function storedKey(name: LimitName, key: string): string {
    return rules[name].shared ? createHash("sha256").update(key).digest("base64url") : key;
  }

  return {
    async secondsToWait(name, key) {
      if (!env.RATE_LIMIT && !ALWAYS_ON.includes(name)) return 0;
      try {
        await limiterFor(name).consume(storedKey(name, key));
        return 0;
      } catch (refusal) {
        if (refusal instanceof RateLimiterRes) return Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
        throw refusal;
      }
    },
    async forget(name, key) {
      await limiterFor(name).delete(storedKey(name, key));
    },
    async refund(name, key) {
      if (env.RATE_LIMIT || ALWAYS_ON.includes(name)) await limiterFor(name).reward(storedKey(name, key));
    },
  };
}

export function purgeRateLimitsJob({ db }: Platform): Job {
  return {
    name: "purge-rate-limits",
    everyMs: 10 * MINUTE * 1000,
    async run() {
      await db.rateLimit.deleteMany({ where: { expire: { lt: new Date() } } });
    },
  };
}
