import type { Storefront } from "@/lib/catalog/storefront";
import { checkoutMode, isTestPayment } from "@/lib/orders/checkout-mode";
import { areOrdersPaused } from "@/lib/orders/pause";
import { hasStripe } from "@/lib/payments/stripe-client";
import type { Services } from "../services";

export type Way = "connector" | "snippet";

export interface SetUp {
  hasCatalog: boolean;
  hasDetails: boolean;
  hasCheckout: boolean;
  /** Why no real order could be made now. */
  obstacle:
    "nothingOnSale" | "noShopUrl" | "noStripeKeys" | "stripeNeedsZones" | "onlyTests" | "ordersPaused" | undefined;
  /** Of "connector" and "snippet". */
  reached: string[];
  /** The ways in that nobody has used yet. A shop with no site of its own needs no snippet. */
  awaited: Way[];
  /** Every step but the ways in is done. */
  canSell: boolean;
}

export async function readSetUp(shop: Services, storefront: Storefront): Promise<SetUp> {
  const { catalog, settings, language } = storefront;
  const mode = checkoutMode(storefront);
  await Promise.all([shop.insights.flush(), shop.recommender.warmUp()]);
  const { giftCount, delivery } = await shop.recommender.overview({ storefront, locale: language });
  const obstacles = [
    ["nothingOnSale", giftCount === 0],
    ["noShopUrl", mode === "shop" && !settings.url],
    ["noStripeKeys", mode === "stripe" && !hasStripe(shop.env)],
    ["stripeNeedsZones", mode === "stripe" && settings.zones.length === 0 && delivery.includes("physical")],
    ["onlyTests", isTestPayment(mode, shop.env)],
    ["ordersPaused", await areOrdersPaused(shop.db)],
  ] as const;
  const [obstacle] = obstacles.find(([, applies]) => applies) ?? [];
  const ways = await shop.db.dailyCount.groupBy({ by: ["subject"], where: { metric: "reached" } });
  const steps = {
    hasCatalog: catalog !== undefined && !catalog.isDemo,
    hasDetails: Boolean(settings.name && settings.contact),
    hasCheckout: !obstacle && Boolean(settings.checkout || settings.paymentInstructions || mode === "shop"),
  };
  const reached = ways.map(({ subject }) => subject);
  const needed: Way[] = settings.url ? ["connector", "snippet"] : ["connector"];
  const awaited = needed.filter((way) => !reached.includes(way));
  return { ...steps, obstacle, reached, awaited, canSell: Object.values(steps).every(Boolean) };
}
