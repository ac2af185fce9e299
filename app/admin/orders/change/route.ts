import { choice, field } from "@/app/admin/_lib/fields";
import { action } from "@/app/admin/_lib/route-guard";
import { orderDeskMessages } from "@/lib/i18n/messages";
import { cancelOrder, fulfilOrder, markPaid, markRefunded, setShipping } from "@/lib/orders/merchant/actions";
import { eraseEverywhere } from "@/lib/services/backup/kept-copies";
import { outcomeOf } from "../order-action";

export const POST = action(async (form, { shop, locale }) => {
  const number = field(form, "number");
  const changes = {
    shipping: () => setShipping(shop, number, field(form, "amount")),
    paid: () => markPaid(shop, number),
    reinstate: () => markPaid(shop, number, { force: true }),
    fulfil: () =>
      fulfilOrder(shop, number, {
        tracking: form.getAll("tracking"),
        code: field(form, "code"),
        force: form.has("force"),
      }),
    cancel: () => cancelOrder(shop, number),
    refunded: () => markRefunded(shop, number),
    erase: () => eraseEverywhere(shop, number),
  };
  const change = choice(form, "change", Object.keys(changes) as (keyof typeof changes)[]);
  if (!change) return { problem: orderDeskMessages(locale)("wrong_status") };
  return outcomeOf(changes[change](), form, locale, "orderChanged");
});
