import { choice, field } from "@/app/admin/_lib/fields";
import type { Visit } from "@/app/admin/_lib/visit";
import type { CatalogPage } from "@/lib/recommender/inspect/catalog";
import { NEEDS } from "@/lib/recommender/inspect/readiness";
import { interestById } from "@/lib/taxonomy/interests";

export const GIFT_STATUSES = ["live", "hidden", "held_back", "retired"] as const;

/** The ids that the search form's fields select, so that "all results" means just what the list shows. */
export async function findMatching(
  visit: Visit,
  fields: URLSearchParams,
  offset: number,
  limit: number,
): Promise<CatalogPage> {
  const text = field(fields, "search").slice(0, 200);
  const status = choice(fields, "status", GIFT_STATUSES);
  const interest = interestById(field(fields, "interest"))?.id;
  // Shoppers are served from the old index while a new one is built, but the merchant must see what they imported.
  await visit.shop.recommender.warmUp();
  return visit.shop.recommender.searchCatalog(
    { text, status, interest, need: choice(fields, "need", NEEDS), offset, limit },
    visit,
  );
}
