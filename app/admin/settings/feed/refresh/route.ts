import { importRunPath } from "@/app/admin/_lib/links";
import { action } from "@/app/admin/_lib/route-guard";
import { readFeed } from "@/lib/importer/feed";
import { startImport, startRefresh } from "@/lib/importer/runs/start-import";

/** A preview is the way past a refresh that keeps being refused: it lets the merchant answer, and then confirm. */
export const POST = action(async (form, { shop }) => {
  const feed = await readFeed(shop.db);
  if (!feed) return { location: "/admin/settings/feed" };
  const { id } = form.has("preview")
    ? await startImport(shop, feed.url, { ...feed.choices, dryRun: true })
    : await startRefresh(shop, feed);
  return { location: importRunPath(id) };
});
