import { findGifts } from "@/lib/catalog/find-gifts";
import type { ShopContext } from "@/lib/catalog/storefront";
import { toMinor } from "@/lib/contracts/money";
import { type Sale, sum } from "@/lib/insights/sales";
import type { ShopEvent } from "@/lib/payments/shop-webhook";

/** Keeps a sale that began here, and its refunds. Each has the shop's own id, so an event may come any number of times. */
export async function recordShopEvent(
  shop: ShopContext,
  { saleId, sale, refunds, isReversed }: ShopEvent,
): Promise<void> {
  if (sale) await recordSale(shop, saleId, sale);
  const stored = await shop.db.shopSale.findUnique({ where: { id: saleId } });
  if (!stored) return;
  const given = refunds.map(({ id, amounts }) => ({
    id,
    amount: sum(amounts.map((each) => toMinor(each, stored.currency))),
  }));
  for (const { id, amount } of [...given, ...(isReversed ? [{ id: "all", amount: stored.total }] : [])]) {
    await shop.db.shopRefund.upsert({
      where: { saleId_id: { saleId, id } },
      create: { saleId, id, amount },
      update: { amount },
    });
  }
}

async function recordSale(
  shop: ShopContext,
  id: string,
  { number, currency, total, items }: NonNullable<ShopEvent["sale"]>,
): Promise<void> {
  const order = await shop.db.order.findFirst({ where: { number, checkout: "shop" }, include: { lines: true } });
  if (!order) return;
  const gifts = await findGifts(
    shop.db,
    await shop.storefront(),
    order.lines.map(({ giftId }) => giftId),
  );
  // The buyer may have changed the cart, so a gift counts only as far as the shop's order holds it.
  const units = [...gifts.values()].flatMap((gift): Sale["units"] => {
    const known = [gift.id, gift.title, ...gift.variants.flatMap(({ sku, shopId }) => [sku, shopId?.split("?")[0]])];
    const bought = items.filter(({ keys }) => keys.some((key) => known.includes(key)));
    return bought.length > 0 ? [[gift.id, bought.reduce((count, { quantity }) => count + quantity, 0)]] : [];
  });
  const create = {
    id,
    channel: order.channel ?? "chat",
    currency,
    total: toMinor(total, currency),
    units: JSON.stringify(units),
  };
  await shop.db.shopSale.upsert({ where: { id }, create, update: { id } });
}
