import type { Storefront } from "@/lib/catalog/storefront";
import type { CheckoutMode } from "@/lib/contracts/order";

/** How a new order would be paid: as the merchant chose, else by what is known of the shop. */
export function checkoutMode({ settings, catalog }: Pick<Storefront, "settings" | "catalog">): CheckoutMode {
  if (settings.checkout) return settings.checkout;
  if (catalog?.isDemo) return "test";
  return settings.url ? "shop" : "invoice";
}
