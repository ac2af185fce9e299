import type { ShopContext } from "@/lib/catalog/storefront";
import type { ImportChoices, ImportProgress } from "@/lib/contracts/import";
import { logFault } from "@/lib/platform/log";
import { importCatalog } from "../import-catalog";
import { refusalOf, refuse } from "../refusals";
import { endRun } from "./run-rows";

const HEARTBEAT_MS = 1000;
const MOST_PROBLEMS_STORED = 1000;

/** The child's side of `startImport`: does the import, and keeps its row up to date. */
export async function performRun(shop: ShopContext, id: string): Promise<void> {
  const { db, log } = shop;
  const { source, choices, isRefresh } = await db.importRun.findUniqueOrThrow({ where: { id } });
  let progress: ImportProgress | null = null;
  const heartbeat = setInterval(() => {
    const data = { seenAt: new Date(), result: JSON.stringify(progress) };
    // A beat that fails is made up for by the next.
    db.importRun.updateMany({ where: { id, state: "running" }, data }).catch(() => undefined);
  }, HEARTBEAT_MS);
  try {
    const onProgress = (latest: ImportProgress): void => void (progress = latest);
    const options = { ...(JSON.parse(choices) as ImportChoices), isRefresh, onProgress };
    const { gifts, problems, ...summary } = await importCatalog(shop, source, options);
    await endRun(db, id, { state: "done", summary: { ...summary, problems: problems.slice(0, MOST_PROBLEMS_STORED) } });
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) logFault(log, error, "import");
    await endRun(db, id, { state: "refused", refusal: refusal ?? refuse("fault", {}).refusal });
  } finally {
    clearInterval(heartbeat);
  }
}
