import { field } from "@/app/admin/_lib/fields";
import { action } from "@/app/admin/_lib/route-guard";
import { orderDeskMessages } from "@/lib/i18n/messages";
import { sendTestMail } from "@/lib/orders/merchant/test-mail";
import { outcomeOf } from "../../order-action";

export const POST = action(async (form, { shop, locale }) => {
  const sending = sendTestMail(shop, field(form, "to"));
  const error = await sending.catch(() => undefined);
  if (error) return { problem: orderDeskMessages(locale)("testMailRefused", { error }) };
  return outcomeOf(sending, form, locale, "testMailSent");
});
