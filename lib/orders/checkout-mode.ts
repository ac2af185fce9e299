import type { Storefront } from "@/lib/catalog/storefront";
import type { CheckoutMode } from "@/lib/contracts/order";
import { isLiveKey } from "@/lib/payments/stripe-client";
import type { Environment } from "@/lib/platform/environment";

/** How a new order would be paid: as the merchant chose, else by what is known of the shop. */
export function checkoutMode({ settings, catalog }: Pick<Storefront, "settings" | "catalog">): CheckoutMode {
  if (settings.checkout) return settings.checkout;
  if (catalog?.isDemo) return "test";
  return settings.url ? "shop" : "invoice";
}

/** Whether a payment begun now would move no real money. Keys can change, so it is asked until the payment begins. */
export function isTestPayment(checkout: CheckoutMode, env: Environment): boolean {
  return checkout === "test" || (checkout === "stripe" && !isLiveKey(env));
}
