import path from "node:path";
import type { ShopContext } from "@/lib/catalog/storefront";
import { readCurrentCatalog } from "@/lib/catalog/writing/current-catalog";
import type { NewGift } from "@/lib/catalog/writing/next-gift";
import { isUpToDate, writeVersion } from "@/lib/catalog/writing/write-version";
import type { ImportChoices, ImportProgress, ImportReport } from "@/lib/contracts/import";
import type { Product } from "@/lib/contracts/product";
import { withLease } from "@/lib/platform/lease";
import { saveSettings } from "@/lib/shop/settings";
import { Spool } from "./assembly/spool";
import { type StagedCatalog, stageCatalog } from "./assembly/staged-catalog";
import { checkChoices } from "./choices";
import { withScratch } from "./files/scratch";
import { planImport } from "./plan";
import { ProblemList } from "./problem-list";
import { readSource } from "./read-source";
import { Refused, refuse } from "./refusals";

const LEASE_MS = 120_000;

export interface ImportOptions extends ImportChoices {
  /** Marks the catalog as the demo, which goes only into an empty shop, and which a real import replaces whole. */
  demo?: boolean;
  onProgress?(progress: ImportProgress): void;
}

/**
 * Imports a catalog file, all or nothing. It keeps the event loop busy, so a server starts it in a process of its own.
 * @throws UserError, with details that `refusalOf` gives, if the source is turned down
 */
export async function importCatalog(
  shop: ShopContext,
  source: string,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const checked = checkChoices(options);
  const run = (): Promise<ImportReport> =>
    withScratch(async (scratch) => {
      const spool = new Spool(path.join(scratch, "drafts"));
      try {
        return await importThrough(shop, source, checked, { scratch, spool });
      } finally {
        spool.close();
      }
    });
  if (checked.dryRun) return run();
  const outcome = await withLease(shop.db, "import", LEASE_MS, run);
  if (!outcome.ran) throw refuse("import_running", {});
  return outcome.value;
}

async function importThrough(
  shop: ShopContext,
  source: string,
  { demo = false, onProgress = () => undefined, ...choices }: ImportOptions,
  { scratch, spool }: { scratch: string; spool: Spool },
): Promise<ImportReport> {
  const startedAt = new Date();
  const storefront = await shop.storefront();
  const problems = new ProblemList();
  const read = await readSource(source, { storefront, choices, scratch, spool, problems, onProgress });
  const { style, language, newShopUrl } = read;
  const { currency } = style.prices;

  const current = await readCurrentCatalog(shop.db, storefront.catalog);
  const find = async (ids: string[]): Promise<Product[]> => [...(await current.find(ids)).values()];
  const staged = await stageCatalog(spool, style, { ids: current.statuses.keys(), find });
  const { pictureHosts, gifts, ...plan } = await planImport(staged, current, { currency, problems, onProgress });
  const blockedBy = choices.replace || demo ? null : plan.blockedBy;

  const dryRun = choices.dryRun === true || (demo && storefront.catalog !== undefined);
  if (!dryRun) {
    if (blockedBy) throw new Refused(blockedBy.code, blockedBy.params);
    const version = { isDemo: demo, format: read.sourceFormat, currency, language, pictureHosts };
    const { added, changed, retired } = plan.changes;
    if (added + changed + retired > 0 || choices.recount || !isUpToDate(current.version, version)) {
      const writing = { current, version, countedAt: startedAt, recount: choices.recount === true };
      await writeVersion(shop.db, productsOf(staged, onProgress), writing);
    }
    if (newShopUrl && newShopUrl !== storefront.settings.url) await saveSettings(shop.db, { url: newShopUrl });
  }
  return {
    format: style.format,
    currency,
    language,
    dryRun,
    ...plan,
    blockedBy,
    newImageHosts: pictureHosts.filter((host) => !storefront.catalog?.pictureHosts.includes(host)),
    gifts,
    problemCount: problems.count,
    problems: problems.inOrder(),
  };
}

function* productsOf(staged: StagedCatalog, onProgress: (progress: ImportProgress) => void): Generator<NewGift[]> {
  let done = 0;
  for (const batch of staged.batches()) {
    yield batch.map(({ product, status }) => ({ ...product, status }));
    onProgress({ phase: "writing", done: (done += batch.length), total: staged.ids.size });
  }
}
