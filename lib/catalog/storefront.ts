import { setImmediate as endOfTurn } from "node:timers/promises";
import { type Language, languageOf } from "@/lib/contracts/language";
import { type Changes, readChanges } from "@/lib/platform/changes";
import type { Platform } from "@/lib/platform/platform";
import { readSettings } from "@/lib/shop/settings";
import { EVERYWHERE_ELSE, type ShopSettings } from "@/lib/shop/settings-schema";
import { type CatalogVersion, readVersion } from "./versions";

/** The shop at one moment. A call reads it once, and works from it throughout. */
export interface Storefront {
  changes: Changes;
  /** With the environment's say applied. It stays the same object until a setting changes. */
  settings: ShopSettings;
  /** Undefined until the first import. */
  catalog: CatalogVersion | undefined;
  /** What shoppers see: the merchant's name, or ours. */
  name: string;
  currency: string;
  /** For shoppers who name none. */
  language: Language;
  origin: string;
}

/** What most of `lib` works with. */
export interface ShopContext extends Platform {
  /** Costs at most one read of the change counters, and is never older than the call. */
  storefront(): Promise<Storefront>;
}

export const PRODUCT_NAME = "GiftGenius";

export function openShop(platform: Platform): ShopContext {
  let last: Storefront | undefined;
  let next: Promise<Storefront> | undefined;

  // Calls that arrive in the same turn of the event loop share one read, which starts after all of them.
  async function readSoon(): Promise<Storefront> {
    await endOfTurn();
    next = undefined;
    last = await refresh(platform, last);
    return last;
  }
  return { ...platform, storefront: () => (next ??= readSoon()) };
}

/** The demo shows dates and terms until the merchant sets their own. They are never stored, so they leave with it. */
function demoTerms({ zones, returns }: ShopSettings): Partial<ShopSettings> {
  return {
    zones: zones.length > 0 ? zones : [{ countries: [EVERYWHERE_ELSE], price: 0, workingDays: 4 }],
    returns: returns ?? "Return any unused gift within 30 days for a full refund.",
  };
}

async function refresh({ db, env }: Platform, last: Storefront | undefined): Promise<Storefront> {
  const changes = await readChanges(db);
  let catalog = last?.catalog?.id === changes.catalogVersion ? last.catalog : undefined;
  if (!catalog && changes.catalogVersion !== null) catalog = await readVersion(db, changes.catalogVersion);
  const isUnchanged = last?.changes.settings === changes.settings && last.catalog?.isDemo === catalog?.isDemo;
  let settings = isUnchanged ? last.settings : undefined;
  if (!settings) {
    const stored = await readSettings(db);
    const checkout = env.CHECKOUT ?? stored.checkout;
    const isTrial = catalog?.isDemo && (checkout ?? "test") === "test";
    settings = { ...stored, ...(isTrial && demoTerms(stored)), checkout };
  }

  return {
    changes,
    settings,
    catalog,
    name: settings.name ?? PRODUCT_NAME,
    currency: catalog?.currency ?? settings.currency ?? "USD",
    language: settings.language ?? languageOf(catalog?.language ?? "en"),
    origin: env.origin,
  };
}
