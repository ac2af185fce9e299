import { field } from "@/app/admin/_lib/fields";
import { action } from "@/app/admin/_lib/route-guard";
import { removeGuide } from "@/lib/shop/guides";

export const POST = action(async (form, { shop }) => {
  await removeGuide(shop.db, field(form, "slug"));
  return { location: "/admin/guides" };
});
