import { isDeepStrictEqual } from "node:util";
import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import { readCurrentCatalog } from "@/lib/catalog/writing/current-catalog";
import type { NewGift } from "@/lib/catalog/writing/next-gift";
import { isUpToDate, writeVersion } from "@/lib/catalog/writing/write-version";
import type { ImportChoices, ImportProgress, ImportReport } from "@/lib/contracts/import";
import type { Database } from "@/lib/platform/database/database";
import { ensureRoom } from "@/lib/platform/database/room";
import { saveSettings } from "@/lib/shop/settings";
import { markRestocked } from "@/lib/stock/holds";
import type { Spool } from "./assembly/spool";
import { type StagedCatalog, stageCatalog } from "./assembly/staged-catalog";
import type { SourceFacts } from "./draft";
import { feedChange, readFeed } from "./feed";
import { planImport } from "./plan";
import { ProblemList } from "./problem-list";
import { readSource } from "./read-source";
import { Refused } from "./refusals";
import { remember } from "./tables/column-choices";

/** A catalog with its classification and indexes takes about this many times its drafts. */
const STORED_PER_SPOOLED = 2;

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
  const { db, env } = shop;
  const countedAt = new Date();
  const storefront = await shop.storefront();
  const choices = {
    ...given,
    publicOnly: given.publicOnly && !env.ALLOW_PRIVATE_IMPORTS,
    shopUrl: isRefresh ? storefront.settings.url : given.shopUrl,
  };
  const signature =
    env.SHOPIFY_SIGNATURE && env.SHOPIFY_SIGNATURE_INPUT
      ? { value: env.SHOPIFY_SIGNATURE, input: env.SHOPIFY_SIGNATURE_INPUT }
      : undefined;
  const problems = new ProblemList();
  const { style, language, sourceFormat, facts } = await readSource(source, {
    storefront,
    choices,
    signature,
    scratch,
    spool,
    problems,
    onProgress,
  });
  const { currency } = style.prices;

  const recount = choices.recount === true;
  // A refresh follows an import of the same partial list, which the merchant has accepted.
  const isPartial = facts.isPartial === true && !isRefresh;
  const current = await readCurrentCatalog(db, storefront.catalog);
  const staged = await stageCatalog(spool, style, current);
  const { pictureHosts, ...plan } = await planImport(staged, current, {
    db,
    currency,
    now: style.now,
    recount,
    isPartial,
    problems,
    onProgress,
  });
  const effects = {
    ...effectsOnSettings(storefront, currency, isRefresh ? undefined : style.shopUrl),
    feed: feedChange(await readFeed(db), source, choices),
  };
  const digest = `${plan.digest} ${JSON.stringify(effects)}`;
  const changedSincePreview = choices.previewed !== undefined && choices.previewed !== digest;
  const blockedBy = choices.replace && !changedSincePreview ? null : plan.blockedBy;
  // Whoever confirms a preview has read of it. Prices that were set beside the demo were meant for the real catalog.
  const isUnasked = !choices.replace && choices.previewed === undefined && storefront.catalog?.isDemo === false;

  const dryRun = choices.dryRun === true || changedSincePreview || (demo && storefront.catalog !== undefined);
  if (!dryRun) {
    if (blockedBy) throw new Refused(blockedBy.code, blockedBy.params);
    if (effects.shippingCurrency && isUnasked) throw new Refused("currency_changes", effects.shippingCurrency);
    const version = { isDemo: demo, format: sourceFormat, currency, language, pictureHosts };
    const { added, changed, retired } = plan.changes;
    if (added + changed + retired > 0 || !isUpToDate(current.version, version)) {
      await ensureRoom(shop, spool.bytes * STORED_PER_SPOOLED);
      await writeVersion(shop, giftsOf(staged, onProgress), { current, version, countedAt });
    }
    if (recount) await markRestocked(db, countedAt);
    await keepChoices(db, storefront, isRefresh ? undefined : style.shopUrl, facts);
  }
  return {
    format: facts.format.id,
    formatLabel: facts.format.label,
    encoding: facts.encoding ?? null,
    currency,
    language,
    dryRun,
    ...plan,
    ...effects,
    digest,
    changedSincePreview,
    blockedBy,
    table: facts.table ?? null,
    newImageHosts: pictureHosts.filter((host) => !storefront.catalog?.pictureHosts.includes(host)),
    problemCount: problems.count,
    problems: problems.inOrder(),
  };
}

function effectsOnSettings(
  { settings, currency: before }: Storefront,
  currency: string,
  url: string | undefined,
): Pick<ImportReport, "shippingCurrency" | "shopUrl"> {
  const hasShippingPrices = settings.zones.some(({ price, freeOver }) => price > 0 || freeOver);
  return {
    shippingCurrency: hasShippingPrices && currency !== before ? { from: before, to: currency } : null,
    shopUrl: settings.url && url && url !== settings.url ? { from: settings.url, to: url } : null,
  };
}

/** Keeps the shop's address, and what was chosen for a table's columns, for the next import. */
async function keepChoices(
  db: Database,
  { settings }: Storefront,
  url: string | undefined,
  facts: SourceFacts,
): Promise<void> {
  const before = settings.columnChoices ?? [];
  const columnChoices = facts.columnChoices ? remember(before, facts.columnChoices) : before;
  if ((url && url !== settings.url) || !isDeepStrictEqual(columnChoices, before))
    await saveSettings(db, { url, columnChoices });
}

function* giftsOf(staged: StagedCatalog, onProgress: (progress: ImportProgress) => void): Generator<NewGift[]> {
  let done = 0;
  for (const batch of staged.batches()) {
    yield batch.map(({ product, status }) => ({ ...product, status }));
    onProgress({ phase: "writing", done: (done += batch.length), total: staged.ids.size });
  }
}
