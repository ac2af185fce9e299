import { action, back } from "@/app/admin/_lib/route-guard";
import { markRestocked } from "@/lib/stock/holds";

/** `seen` is when the page was made, so that a unit sent since then still comes off the count. */
export const POST = action(async (form, { shop }) => {
  const id = form.get("id");
  await markRestocked(shop.db, new Date(Number(form.get("seen")) || Date.now()), id ? [id] : undefined);
  return back(form, "saved");
});
