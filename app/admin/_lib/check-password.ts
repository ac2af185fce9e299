import { headers } from "next/headers";
import { shellMessages } from "@/lib/i18n/messages";
import { clientAddress } from "@/lib/platform/client-address";
import { tryPassword } from "@/lib/services/admin/sign-in";
import { readCookie } from "./cookies";
import type { Outcome } from "./route-guard";
import type { Visit } from "./visit";

/** The refusal, unless the form's `password` is right. */
export async function checkPassword(form: URLSearchParams, { shop, locale }: Visit): Promise<Outcome | undefined> {
  const t = shellMessages(locale);
  const { isRight, wait } = await tryPassword(shop, {
    password: form.get("password") ?? "",
    address: clientAddress({ headers: await headers() }),
    browser: await readCookie("browser"),
  });
  if (wait > 0) return { problem: t("tooManyAttempts", { minutes: Math.ceil(wait / 60) }), status: 429 };
  return isRight ? undefined : { problem: t("wrongPassword"), field: "password", status: 401 };
}
