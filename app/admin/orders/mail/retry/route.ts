import { field } from "@/app/admin/_lib/fields";
import { action } from "@/app/admin/_lib/route-guard";
import { retryMail } from "@/lib/orders/merchant/actions";
import { outcomeOf } from "../../order-action";

export const POST = action((form, { shop, locale }) =>
  outcomeOf(retryMail(shop, field(form, "id"), field(form, "to")), form, locale, "mailQueued"),
);
