import { action, back } from "@/app/admin/_lib/route-guard";
import { requeueAllMail } from "@/lib/mail/outbox";

export const POST = action(async (form, { shop }) => {
  await requeueAllMail(shop.db);
  return back(form, "allMailQueued");
});
