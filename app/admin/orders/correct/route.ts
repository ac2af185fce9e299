import { field } from "@/app/admin/_lib/fields";
import { action } from "@/app/admin/_lib/route-guard";
import type { FormState } from "@/lib/contracts/order-page";
import { describeProblem } from "@/lib/i18n/order-notes";
import { typedForm } from "@/lib/orders/form-reader";
import { correctAsMerchant } from "@/lib/orders/merchant/corrections";
import { outcomeOf } from "../order-action";

/** Changes what the form has a field for. */
export const POST = action(async (form, { shop, locale }) => {
  const given = (name: string): string | undefined => (form.has(name) ? field(form, name) : undefined);
  const { parcel, ...typed } = typedForm(form);
  const work = correctAsMerchant(shop, field(form, "number"), {
    ...{ parcel, typed, tracking: given("tracking"), code: given("code"), variantId: given("variant") },
    ...{ removeAddress: form.has("removeAddress"), force: form.has("force") },
  });
  const [wrong, problem] = Object.entries(await work.catch((): FormState["problems"] => ({})))[0] ?? [];
  return problem
    ? { problem: describeProblem(problem, locale), field: wrong }
    : outcomeOf(work, form, locale, "orderChanged");
});
