import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { countsOf } from "@/lib/catalog/find-gifts";
import { type StoredGift, variantTitle } from "@/lib/catalog/gift";
import { heldDownIn } from "@/lib/catalog/held-down";
import { variantAt } from "@/lib/catalog/timing";
import type { CurrentCatalog } from "@/lib/catalog/writing/current-catalog";
import { countedVariants, isSameGift } from "@/lib/catalog/writing/next-gift";
import type {
  HeldDownCount,
  ImportProgress,
  ImportRefusal,
  ImportReport,
  PriceChange,
  ReportedGift,
} from "@/lib/contracts/import";
import { toMoney } from "@/lib/contracts/money";
import type { Product } from "@/lib/contracts/product";
import type { Queries } from "@/lib/platform/database/database";
import { type UnitsTaken, readUnitsTaken } from "@/lib/stock/units-left";
import type { Listing } from "./assembly/assemble";
import type { StagedCatalog } from "./assembly/staged-catalog";
import type { ProblemList } from "./problem-list";
import { refuse } from "./refusals";

const MOST_EXAMPLES = 10;
const MOST_PRICE_CHANGES = 100;

/** What an import would do. Working it out changes nothing. */
export interface Plan extends Pick<
  ImportReport,
  "counts" | "changes" | "examples" | "priceChanges" | "gifts" | "heldDown" | "digest" | "blockedBy"
> {
  /** The origins of live gifts' pictures. */
  pictureHosts: string[];
}

interface Planning {
  db: Queries;
  currency: string;
  now: number;
  recount: boolean;
  /** Whether the source may lack products that the shop still sells. */
  isPartial: boolean;
  problems: ProblemList;
  onProgress(progress: ImportProgress): void;
}

type Counted = Pick<StoredGift, "id" | "title" | "status" | "variants">;

export async function planImport(staged: StagedCatalog, current: CurrentCatalog, planning: Planning): Promise<Plan> {
  const { db, currency, now, recount, problems, onProgress } = planning;
  const tally = new Tally();
  const hosts = new Set<string>();
  const gifts: ReportedGift[] = [];
  const heldDown: HeldDownCount[] = [];
  const digest = createHash("sha256");
  let firstHeldBack = "";
  for (const batch of staged.batches()) {
    const stored = await current.find(batch.map(({ product }) => product.id));
    const next = batch.map((listing) => {
      const { product, status } = listing;
      const before = stored.get(product.id);
      const variants = countedVariants({ ...product, status }, recount ? undefined : before, new Date(now));
      const gift = {
        id: product.id,
        title: product.title,
        status,
        variants: variants.map((each) => variantAt(each, now)),
      };
      return { listing, before, gift };
    });
    // By the dates of the new counts, since one that comes back has an earlier date than the stored one.
    const unitsTaken = await readUnitsTaken(
      db,
      next.flatMap(({ before, gift }) => (before ? countsOf(gift) : [])),
    );
    for (const { listing, before, gift } of next) {
      const { product, status } = listing;
      const isSame = before && currency === current.version?.currency && isSameGift(before, { ...product, status });
      const report = reported(gift, listing.furtherChoices, currency, unitsTaken);

      tally.count(listing, report, !before || before.status === "retired" ? "added" : isSame ? "unchanged" : "changed");
      if (!isSame && before)
        tally.notePrices(priceChangesOf(before, gift, current.version?.currency ?? currency, planning));
      if (status === "held_back" && before?.status === "live") tally.lost++;
      if (status === "held_back") firstHeldBack ||= exampleOf(listing);
      if (status === "live") for (const host of pictureHostsOf(product)) hosts.add(host);
      for (const problem of listing.problems) problems.add({ ...problem, giftId: product.id });
      if (before) heldDown.push(...heldDownIn(gift, unitsTaken));
      gifts.push(report);
      digest.update(
        JSON.stringify([gift.id, gift.title, status, gift.variants.map(({ id, price }) => `${id} ${price}`)]),
      );
    }
    onProgress({ phase: "checking", done: gifts.length, total: staged.ids.size });
    // SQLite's queries never leave the event loop's turn, and timers have a lease to renew.
    await setImmediate();
  }

  const missing = [...current.statuses].filter(([id, status]) => status !== "retired" && !staged.ids.has(id));
  const retired = await current.find(missing.slice(0, MOST_EXAMPLES).map(([id]) => id));
  tally.changes.retired = missing.length;
  tally.examples.retired = [...retired.values()].map(({ title }) => title);
  tally.lost += missing.filter(([, status]) => status === "live").length;
  const { counts, changes, examples, priceChanges } = tally;
  return {
    counts,
    changes,
    examples,
    priceChanges,
    gifts,
    heldDown,
    digest: digest.update(JSON.stringify([currency, missing.sort(), priceChanges])).digest("base64url"),
    pictureHosts: [...hosts].sort(),
    blockedBy: blocker(tally, current, firstHeldBack, planning),
  };
}

class Tally {
  readonly counts = { products: 0, variants: 0, hidden: 0 };
  readonly changes = { added: 0, changed: 0, unchanged: 0, retired: 0, heldBack: 0, live: 0, soldOut: 0 };
  readonly examples: Plan["examples"] = { added: [], changed: [], retired: [], heldBack: [] };
  readonly priceChanges: Plan["priceChanges"] = { count: 0, examples: [] };
  /** Live gifts that would leave the shop without the file saying so. */
  lost = 0;

  count(
    { status, variantCount }: Listing,
    { title, variants }: ReportedGift,
    change: "added" | "changed" | "unchanged",
  ): void {
    this.counts.products++;
    this.counts.variants += variantCount;
    if (status === "hidden") this.counts.hidden++;
    if (status === "live") this.changes.live++;
    if (status === "live" && !variants.some(({ available }) => available)) this.changes.soldOut++;
    for (const kind of status === "held_back" ? ([change, "heldBack"] as const) : [change]) {
      if (this.changes[kind]++ < MOST_EXAMPLES && kind !== "unchanged") this.examples[kind].push(title);
    }
  }

  /** The largest come first, since a misread shows as one of those. */
  notePrices(changes: PriceChange[]): void {
    if (changes.length === 0) return;
    const size = ({ from, to }: PriceChange): number => Math.max(from.amount / to.amount, to.amount / from.amount);
    this.priceChanges.count += changes.length;
    this.priceChanges.examples = [...this.priceChanges.examples, ...changes]
      .sort((one, other) => size(other) - size(one))
      .slice(0, MOST_PRICE_CHANGES);
  }
}

function priceChangesOf(
  before: StoredGift,
  gift: Counted,
  currencyBefore: string,
  { currency, now }: Planning,
): PriceChange[] {
  if (before.status !== "live" || gift.status !== "live") return [];
  const earlier = new Map(before.variants.map((variant) => [variant.id, variantAt(variant, now).price]));
  return gift.variants.flatMap((variant) => {
    // A gift's only variant gets another id when its options change.
    const was = earlier.size === 1 && gift.variants.length === 1 ? [...earlier.values()][0] : earlier.get(variant.id);
    if (!was || !variant.price || (was === variant.price && currencyBefore === currency)) return [];
    return {
      title: variantTitle(gift, variant),
      from: toMoney(was, currencyBefore),
      to: toMoney(variant.price, currency),
    };
  });
}

function blocker(
  { counts, changes, lost }: Tally,
  current: CurrentCatalog,
  example: string,
  { isPartial }: Planning,
): ImportRefusal | null {
  const live = [...current.statuses.values()].filter((status) => status === "live").length;
  // Hiding every product of a real catalog is the merchant's own word, not a sign of a broken file.
  const hidesAll = live > 0 && changes.heldBack === 0;
  if (changes.live === 0 && !hidesAll) return refuse("nothing_live", { ...counts, example }).refusal;
  return lost * 2 > live || (isPartial && lost > 0) ? refuse("replace_needed", { lost, live }).refusal : null;
}

function exampleOf({ problems }: Listing): string {
  const cause = problems.findLast(({ code, row }) => code !== "bad_link" && row > 0);
  return cause ? `Row ${cause.row}: ${cause.message}` : "";
}

function pictureHostsOf({ images, variants }: Product): string[] {
  const pictures = [...images, ...variants.map(({ image }) => image)];
  return pictures.flatMap((picture) => /^https?:\/\/[^/]+/.exec(picture ?? "") ?? []);
}

/** With the variants that the source holds. */
function reported(
  { id, title, status, variants }: Counted,
  furtherChoices: string[],
  currency: string,
  unitsTaken: UnitsTaken,
): ReportedGift {
  return {
    id,
    title,
    live: status === "live",
    variants: variants
      .filter((variant) => !furtherChoices.includes(variant.id))
      .map((variant) => {
        const { price, stock } = variant;
        const { open, sent } = unitsTaken({ ...variant, giftId: id, variantId: variant.id });
        return {
          price: price === null ? null : toMoney(price, currency),
          available: price !== null && (typeof stock !== "number" || stock > open + sent),
        };
      }),
  };
}
