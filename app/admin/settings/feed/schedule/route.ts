import { field } from "@/app/admin/_lib/fields";
import { action, back } from "@/app/admin/_lib/route-guard";
import { readInterval } from "@/app/admin/catalog/import/import-texts";
import { setFeedInterval, stopFeed } from "@/lib/importer/feed";

export const POST = action(async (form, { shop }) => {
  const everyMs = readInterval(form);
  if (everyMs) await setFeedInterval(shop.db, everyMs);
  else if (!field(form, "every")) await stopFeed(shop.db);
  return back(form, "saved");
});
