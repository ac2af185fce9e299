import { setImmediate } from "node:timers/promises";
import { heldDownIn } from "@/lib/catalog/held-down";
import type { CurrentCatalog } from "@/lib/catalog/writing/current-catalog";
import { countedVariants, isSameGift } from "@/lib/catalog/writing/next-gift";
import type { HeldDownCount, ImportProgress, ImportRefusal, ImportReport, ReportedGift } from "@/lib/contracts/import";
import { toMoney } from "@/lib/contracts/money";
import type { Product } from "@/lib/contracts/product";
import type { Queries } from "@/lib/platform/database/database";
import { readUnitsTaken } from "@/lib/stock/units-left";
import type { Listing } from "./assembly/assemble";
import type { StagedCatalog } from "./assembly/staged-catalog";
import type { ProblemList } from "./problem-list";
import { refuse } from "./refusals";

const MOST_EXAMPLES = 10;

/** What an import would do. Working it out changes nothing. */
export interface Plan extends Pick<
  ImportReport,
  "counts" | "changes" | "examples" | "gifts" | "heldDown" | "blockedBy"
> {
  /** The origins of live gifts' pictures. */
  pictureHosts: string[];
}

interface Planning {
  db: Queries;
  currency: string;
  recount: boolean;
  problems: ProblemList;
  onProgress(progress: ImportProgress): void;
}

export async function planImport(staged: StagedCatalog, current: CurrentCatalog, planning: Planning): Promise<Plan> {
  const { db, currency, recount, problems, onProgress } = planning;
  const tally = new Tally();
  const hosts = new Set<string>();
  const gifts: ReportedGift[] = [];
  const heldDown: HeldDownCount[] = [];
  let firstHeldBack = "";
  for (const batch of staged.batches()) {
    const stored = await current.find(batch.map(({ product }) => product.id));
    const unitsTaken = await readUnitsTaken(db, [...stored.keys()]);
    for (const listing of batch) {
      const { product, status } = listing;
      const before = stored.get(product.id);
      const isSame = before && currency === current.version?.currency && isSameGift(before, { ...product, status });
      tally.count(listing, !before || before.status === "retired" ? "added" : isSame ? "unchanged" : "changed");
      if (status === "held_back" && before?.status === "live") tally.lost++;
      if (status === "held_back") firstHeldBack ||= exampleOf(listing);
      if (status === "live") for (const host of pictureHostsOf(product)) hosts.add(host);
      for (const problem of listing.problems) problems.add({ ...problem, giftId: product.id });
      const next = { ...product, status };
      if (before && !recount)
        heldDown.push(...heldDownIn({ ...next, variants: countedVariants(next, before, new Date()) }, unitsTaken));
      gifts.push(reported(listing, currency));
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
  const { counts, changes, examples } = tally;
  return {
    counts,
    changes,
    examples,
    gifts,
    heldDown,
    pictureHosts: [...hosts].sort(),
    blockedBy: blocker(tally, current, firstHeldBack),
  };
}

class Tally {
  readonly counts = { products: 0, variants: 0, hidden: 0 };
  readonly changes = { added: 0, changed: 0, unchanged: 0, retired: 0, heldBack: 0, live: 0 };
  readonly examples: Plan["examples"] = { added: [], changed: [], retired: [], heldBack: [] };
  /** Live gifts that would leave the shop without the file saying so. */
  lost = 0;

  count({ product, status, variantCount }: Listing, change: "added" | "changed" | "unchanged"): void {
    this.counts.products++;
    this.counts.variants += variantCount;
    if (status === "hidden") this.counts.hidden++;
    if (status === "live") this.changes.live++;
    for (const kind of status === "held_back" ? ([change, "heldBack"] as const) : [change]) {
      if (this.changes[kind]++ < MOST_EXAMPLES && kind !== "unchanged") this.examples[kind].push(product.title);
    }
  }
}

function blocker({ counts, changes, lost }: Tally, current: CurrentCatalog, example: string): ImportRefusal | null {
  const live = [...current.statuses.values()].filter((status) => status === "live").length;
  // Hiding every product of a real catalog is the merchant's own word, not a sign of a broken file.
  const hidesAll = live > 0 && changes.heldBack === 0;
  if (changes.live === 0 && !hidesAll) return refuse("nothing_live", { ...counts, example }).refusal;
  return lost * 2 > live ? refuse("replace_needed", { lost, live }).refusal : null;
}

function exampleOf({ problems }: Listing): string {
  const cause = problems.findLast(({ code }) => code !== "bad_link");
  return cause ? `Row ${cause.row}: ${cause.message}` : "";
}

function pictureHostsOf({ images, variants }: Product): string[] {
  const pictures = [...images, ...variants.map(({ image }) => image)];
  return pictures.flatMap((picture) => /^https?:\/\/[^/]+/.exec(picture ?? "") ?? []);
}

function reported({ product: { id, title, variants }, status }: Listing, currency: string): ReportedGift {
  return {
    id,
    title,
    live: status === "live",
    variants: variants.map(({ price, stock }) => ({
      price: price === null ? null : toMoney(price, currency),
      available: price !== null && stock !== 0,
    })),
  };
}
