import { rememberLanguage } from "@/app/admin/_lib/cookies";
import { field } from "@/app/admin/_lib/fields";
import { action, back } from "@/app/admin/_lib/route-guard";

export const POST = action(async (form) => {
  await rememberLanguage(field(form, "language"));
  return back(form);
});
