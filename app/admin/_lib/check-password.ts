import { headers } from "next/headers";
import { shellMessages } from "@/lib/i18n/messages";
import { clientAddress } from "@/lib/platform/client-address";
import { isAdminPassword } from "@/lib/services/admin/password";
import type { Outcome } from "./route-guard";
import type { Visit } from "./visit";

/** The refusal, unless the form's `password` is right. An attempt counts before it is checked, so none can race. */
export async function checkPassword(form: URLSearchParams, { shop, locale }: Visit): Promise<Outcome | undefined> {
  const t = shellMessages(locale);
  const address = clientAddress({ headers: await headers() });
  const wait = await shop.limits.secondsToWait("signIn", address);
  if (wait > 0) return { problem: t("tooManyAttempts", { minutes: Math.ceil(wait / 60) }), status: 429 };
  if (!(await isAdminPassword(shop, form.get("password") ?? ""))) {
    return { problem: t("wrongPassword"), field: "password", status: 401 };
  }
  await shop.limits.forget("signIn", address);
  return undefined;
}
