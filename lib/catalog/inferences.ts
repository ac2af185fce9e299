import { setTimeout as sleep } from "node:timers/promises";
import type { Inference } from "@/lib/facts/facts";
import { INFERENCE_VERSION, inferFacts } from "@/lib/facts/infer";
import type { Job } from "@/lib/platform/jobs";
import type { StoredGift } from "./gift";
import { giftPages } from "./stored-gifts";
import type { ShopContext } from "./storefront";
import { type CatalogVersion, readVersion } from "./versions";

const PAGE_SIZE = 100;
/** Lets requests, and other processes' writes, in between two transactions. */
const PAUSE_MS = 20;
const HOUR_MS = 3_600_000;

/** What was inferred of a gift at import, unless another release inferred it. */
export function inferenceOf(gift: StoredGift, catalog: CatalogVersion): Inference {
  return catalog.taxonomyVersion === INFERENCE_VERSION
    ? (JSON.parse(gift.classification) as Inference)
    : inferFacts(gift, catalog.language);
}

/** After an upgrade, stores what the new release infers of the live catalog, so that later starts need not work it out. */
export function inferAgainJob(shop: ShopContext): Job {
  return { name: "reclassify", everyMs: HOUR_MS, run: (stopping) => inferAgain(shop, stopping) };
}

async function inferAgain({ db, storefront }: ShopContext, stopping: AbortSignal): Promise<void> {
  const live = (await storefront()).catalog;
  if (!live) return;
  const { id: versionId, language, taxonomyVersion } = await readVersion(db, live.id);
  if (taxonomyVersion === INFERENCE_VERSION) return;

  // Until the last row is written, the rows belong to no one release.
  await db.catalogVersion.updateMany({ where: { id: versionId }, data: { taxonomyVersion: "" } });
  for await (const page of giftPages(db, versionId, PAGE_SIZE)) {
    if (stopping.aborted) return;
    const changed = page.flatMap((gift) => {
      const classification = JSON.stringify(inferFacts(gift, language));
      return classification === gift.classification ? [] : { id: gift.id, classification };
    });
    await db.$transaction(async (tx) => {
      for (const { id, ...data } of changed) await tx.gift.updateMany({ where: { versionId, id }, data });
    });
    await sleep(PAUSE_MS);
  }
  await db.catalogVersion.updateMany({ where: { id: versionId }, data: { taxonomyVersion: INFERENCE_VERSION } });
}
