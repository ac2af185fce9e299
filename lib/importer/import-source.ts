import type { ShopContext } from "@/lib/catalog/storefront";
import { readCurrentCatalog } from "@/lib/catalog/writing/current-catalog";
import type { NewGift } from "@/lib/catalog/writing/next-gift";
import { isUpToDate, writeVersion } from "@/lib/catalog/writing/write-version";
import type { ImportChoices, ImportProgress, ImportReport } from "@/lib/contracts/import";
import { saveSettings } from "@/lib/shop/settings";
import { markRestocked } from "@/lib/stock/holds";
import type { Spool } from "./assembly/spool";
import { type StagedCatalog, stageCatalog } from "./assembly/staged-catalog";
import { planImport } from "./plan";
import { ProblemList } from "./problem-list";
import { readSource } from "./read-source";
import { Refused } from "./refusals";

export interface ImportOptions extends ImportChoices {
  /** Marks the catalog as the demo, which goes only into an empty shop, and which a real import replaces whole. */
  demo?: boolean;
  /** A feed's scheduled turn, which leaves the shop's settings alone. */
  isRefresh?: boolean;
  onProgress?(progress: ImportProgress): void;
}

/** The steps of an import: read the whole source, work out what would change, and only then write. */
export async function importSource(
  shop: ShopContext,
  source: string,
  { demo = false, isRefresh = false, onProgress = () => undefined, ...given }: ImportOptions,
  { scratch, spool }: { scratch: string; spool: Spool },
): Promise<ImportReport> {
  const countedAt = new Date();
  const storefront = await shop.storefront();
  const choices = {
    ...given,
    publicOnly: given.publicOnly && !shop.env.ALLOW_PRIVATE_IMPORTS,
    shopUrl: isRefresh ? storefront.settings.url : given.shopUrl,
  };
  const problems = new ProblemList();
  const read = await readSource(source, { storefront, choices, scratch, spool, problems, onProgress });
  const { style, language } = read;
  const { currency } = style.prices;

  const recount = choices.recount === true;
  const current = await readCurrentCatalog(shop.db, storefront.catalog);
  const staged = await stageCatalog(spool, style, current);
  const { pictureHosts, gifts, ...plan } = await planImport(staged, current, {
    db: shop.db,
    currency,
    recount,
    problems,
    onProgress,
  });
  const blockedBy = choices.replace ? null : plan.blockedBy;

  const dryRun = choices.dryRun === true || (demo && storefront.catalog !== undefined);
  if (!dryRun) {
    if (blockedBy) throw new Refused(blockedBy.code, blockedBy.params);
    const version = { isDemo: demo, format: read.sourceFormat, currency, language, pictureHosts };
    const { added, changed, retired } = plan.changes;
    if (added + changed + retired > 0 || !isUpToDate(current.version, version)) {
      await writeVersion(shop.db, giftsOf(staged, onProgress), { current, version, countedAt });
    }
    if (recount) await markRestocked(shop.db, countedAt);
    if (!isRefresh && style.shopUrl !== storefront.settings.url) await saveSettings(shop.db, { url: style.shopUrl });
  }
  return {
    format: style.format,
    formatLabel: read.facts.format.label,
    encoding: read.facts.encoding ?? null,
    currency,
    language,
    dryRun,
    ...plan,
    blockedBy,
    newImageHosts: pictureHosts.filter((host) => !storefront.catalog?.pictureHosts.includes(host)),
    feed: "none",
    gifts,
    problemCount: problems.count,
    problems: problems.inOrder(),
  };
}

function* giftsOf(staged: StagedCatalog, onProgress: (progress: ImportProgress) => void): Generator<NewGift[]> {
  let done = 0;
  for (const batch of staged.batches()) {
    yield batch.map(({ product, status }) => ({ ...product, status }));
    onProgress({ phase: "writing", done: (done += batch.length), total: staged.ids.size });
  }
}
