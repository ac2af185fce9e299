import { endSession } from "@/lib/services/admin/sessions";
import { readCookie, writeCookie } from "@/app/admin/_lib/cookies";
import { SIGN_IN } from "@/app/admin/_lib/links";
import { action } from "@/app/admin/_lib/route-guard";

export const POST = action(async (_form, { shop }) => {
  await endSession(shop, await readCookie("session"));
  await writeCookie("session", "");
  return { location: SIGN_IN };
});
