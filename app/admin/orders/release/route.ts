import { action } from "@/app/admin/_lib/route-guard";
import { releaseCapped } from "@/lib/orders/merchant/release";
import { outcomeOf } from "../order-action";

export const POST = action((form, { shop, locale }) => outcomeOf(releaseCapped(shop), form, locale, "released"));
