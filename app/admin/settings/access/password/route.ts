import { settingsMessages } from "@/lib/i18n/messages";
import { MIN_PASSWORD_LENGTH } from "@/lib/platform/environment-schema";
import { setAdminPassword } from "@/lib/services/admin/password";
import { checkPassword } from "@/app/admin/_lib/check-password";
import { signInBrowser } from "@/app/admin/_lib/cookies";
import { field } from "@/app/admin/_lib/fields";
import { action, back } from "@/app/admin/_lib/route-guard";

export const POST = action(async (form, visit) => {
  const t = settingsMessages(visit.locale);
  const password = field(form, "newPassword");
  if (password.length < MIN_PASSWORD_LENGTH) {
    return { problem: t("newPasswordHint", { least: MIN_PASSWORD_LENGTH }), field: "newPassword" };
  }
  if (password !== field(form, "repeated")) return { problem: t("passwordsDiffer"), field: "repeated" };
  const refusal = await checkPassword(form, visit);
  if (refusal) return refusal;
  await setAdminPassword(visit.shop, password);
  await signInBrowser();
  return back(form, "passwordChanged");
});
