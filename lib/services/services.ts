import { openShop, type ShopContext } from "@/lib/catalog/storefront";
import { createInsights, type Insights } from "@/lib/insights/insights";
import type { Platform } from "@/lib/platform/platform";
import { createRateLimits, type RateLimits } from "@/lib/platform/rate-limits";
import { createRecommender, type Recommender } from "@/lib/recommender/recommender";
import { type Health, watchHealth } from "./health";
import { createMetrics, type Metrics } from "./metrics";

/** Everything in a running server that holds state. */
export interface Services extends ShopContext {
  recommender: Recommender;
  insights: Insights;
  limits: RateLimits;
  metrics: Metrics;
  health(): Promise<Health>;
}

export function createServices(platform: Platform): Services {
  const shop = openShop(platform);
  return {
    ...shop,
    recommender: createRecommender(shop),
    insights: createInsights(shop),
    limits: createRateLimits(platform),
    metrics: createMetrics(),
    health: watchHealth(shop),
  };
}
