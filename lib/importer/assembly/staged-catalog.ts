import type { CurrentCatalog } from "@/lib/catalog/writing/current-catalog";
import type { Product } from "@/lib/contracts/product";
import { addTo } from "./add-to";
import { type Listing, assemble } from "./assemble";
import type { CatalogStyle } from "./catalog-style";
import { withoutCutPrice } from "./cut-price";
import { boundedId, claimId, slugIn, slugOf, twinIds } from "./ids";
import type { Group, Spool } from "./spool";

const BATCH_PRODUCTS = 250;
const BATCH_VARIANTS = 1000;

/** A source that has been read to its end, as products with their ids. */
export interface StagedCatalog {
  ids: ReadonlySet<string>;
  batches(): Iterable<Listing[]>;
}

export async function stageCatalog(spool: Spool, style: CatalogStyle, current: CurrentCatalog): Promise<StagedCatalog> {
  const groups = spool.finish();
  const listingOf = (group: Group): Listing => assemble(spool.read(group), style);
  const taken = new Set<string>();
  const ids = new Map<Group, string>();
  const bySlug = new Map<string, Group[]>();
  for (const group of groups) {
    const [{ id = "", title = "" } = {}] = spool.read(group.slice(0, 1));
    if (id) ids.set(group, claimId(boundedId(id), taken));
    else addTo(bySlug, title ? slugOf(title) : "untitled", group);
  }

  const knownBySlug = new Map<string, string[]>();
  if (bySlug.size > 0) for (const id of current.statuses.keys()) addTo(knownBySlug, slugIn(id), id);
  for (const [slug, twins] of bySlug) {
    const knownIds = knownBySlug.get(slug) ?? [];
    const isPlain = twins.length === 1 && !taken.has(slug) && knownIds.every((id) => id === slug);
    const products = (): Product[] => twins.map((group) => listingOf(group).product);
    const given = isPlain
      ? [claimId(slug, taken)]
      : twinIds(slug, products(), [...(await current.find(knownIds)).values()], taken);
    twins.forEach((group, index) => ids.set(group, given[index] ?? slug));
  }

  const last = groups.find((group) => spool.holdsLast(group));
  const lastId = (last && ids.get(last)) ?? "";
  const lastBefore = (await current.find([lastId])).get(lastId);

  return {
    ids: taken,
    *batches() {
      let batch: Listing[] = [];
      let variants = 0;
      for (const group of groups) {
        const listing =
          group === last ? withoutCutPrice(listingOf(group), lastBefore, style.prices.currency) : listingOf(group);
        listing.product.id = ids.get(group) ?? "";
        variants += listing.variantCount;
        if (batch.push(listing) < BATCH_PRODUCTS && variants < BATCH_VARIANTS) continue;
        yield batch;
        [batch, variants] = [[], 0];
      }
      if (batch.length > 0) yield batch;
    },
  };
}
