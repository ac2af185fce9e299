import { checkPassword } from "@/app/admin/_lib/check-password";
import { rememberLanguage, signInBrowser } from "@/app/admin/_lib/cookies";
import { field } from "@/app/admin/_lib/fields";
import { back, signInAction } from "@/app/admin/_lib/route-guard";

export const POST = signInAction(async (form, visit) => {
  const refusal = await checkPassword(form, visit);
  if (refusal) return refusal;
  await signInBrowser();
  await rememberLanguage(field(visit.query, "lang"));
  return back(form);
});
