import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import { UserError } from "@/lib/contracts/errors";
import { type Cart, type HandOff, planHandOff } from "@/lib/payments/cart-links";
import type { Choice } from "./choose-lines";
import { canMove } from "./moves";
import type { Order } from "./order";
import { changeOrder, move } from "./order-change";

type Extras = Pick<Cart, "number" | "message" | "deliverOn" | "deliveryEmail">;

export function handOffFor(choices: readonly Choice[], extras: Extras, { settings, catalog }: Storefront): HandOff {
  const lines = choices.map(({ gift, variant, quantity }) => ({
    isPersonalised: Boolean(gift.personalisation?.length),
    quantity,
    shopId: variant.shopId,
    giftId: gift.id,
    url: variant.url ?? gift.url,
    needsChoice: gift.variants.length > 1 && (variant.url ?? gift.url) === gift.url,
  }));
  const platform = (["shopify", "woocommerce"] as const).find((name) => catalog?.format.startsWith(name)) ?? null;
  const handOff = planHandOff({ ...extras, lines, platform, shopUrl: settings.url ?? null });
  if (handOff) return handOff;
  throw new UserError(
    "This shop takes orders on its own site, but has not said where that is.",
    "Ask the shopper to contact the shop. Its owner can set the address with `giftgenius settings url`.",
    { code: "no_checkout", facts: {} },
  );
}

/** Notes that the shopper has gone on to the shop. A sale there is kept apart, by `recordShopEvent`. */
export async function handOver(shop: ShopContext, order: Order): Promise<Order> {
  if (!canMove(order.status, "handed_off")) return order;
  return changeOrder(shop, order, "buyer", async (change) => {
    if (canMove(change.order.status, "handed_off")) await move(change, "handed_off", { submittedAt: new Date() });
    return change.order;
  });
}
