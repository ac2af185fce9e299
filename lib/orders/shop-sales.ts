import { findGifts } from "@/lib/catalog/find-gifts";
import type { ShopContext } from "@/lib/catalog/storefront";
import { toMinor } from "@/lib/contracts/money";
import { type SoldUnits, sum } from "@/lib/insights/sales";
import type { Item, ShopEvent } from "@/lib/payments/shop-webhook";

/** Keeps a sale that began here, and its refunds. Each has the shop's own id, so an event may come any number of times. */
export async function recordShopEvent(
  shop: ShopContext,
  { saleId, sale, refunds, isReversed }: ShopEvent,
): Promise<void> {
  if (sale?.numbers.length) await recordSale(shop, saleId, sale);
  const stored = await shop.db.shopSale.findUnique({ where: { id: saleId } });
  if (!stored) return;
  const unitsOf = await unitReader(
    shop,
    (JSON.parse(stored.units) as SoldUnits[]).map(([giftId]) => giftId),
    stored.currency,
  );
  const given = refunds.map(({ id, amounts, items }) => ({
    id,
    amount: sum(amounts.map((each) => toMinor(each, stored.currency))),
    units: items && unitsOf(items),
  }));
  for (const { id, ...refund } of [...given, ...(isReversed ? [{ id: "all", amount: stored.total }] : [])]) {
    await shop.db.shopRefund.upsert({
      where: { saleId_id: { saleId, id } },
      create: { saleId, id, ...refund },
      update: refund,
    });
  }
}

async function recordSale(
  shop: ShopContext,
  id: string,
  { numbers, currency, total, paidAt, items }: NonNullable<ShopEvent["sale"]>,
): Promise<void> {
  const where = { number: { in: numbers }, checkout: "shop" };
  const order = await shop.db.order.findFirst({ where, include: { lines: true } });
  if (!order) return;
  const unitsOf = await unitReader(
    shop,
    order.lines.map(({ giftId }) => giftId),
    currency,
  );
  const bought = { total: toMinor(total, currency), units: unitsOf(items) };
  const create = { id, channel: order.channel ?? "chat", currency, soldAt: paidAt, ...bought };
  await shop.db.shopSale.upsert({ where: { id }, create, update: { id } });
  // An order grows when something is added after the checkout. It shrinks only by a refund.
  await shop.db.shopSale.updateMany({ where: { id, currency, total: { lt: bought.total } }, data: bought });
}

/** The buyer may have changed the cart, so an item that is none of these gifts gets no id. */
async function unitReader(shop: ShopContext, giftIds: string[], currency: string): Promise<(items: Item[]) => string> {
  const gifts = [...(await findGifts(shop.db, await shop.storefront(), giftIds)).values()];
  const idOf = ({ keys }: Item): string | undefined =>
    gifts.find(({ id, title, variants }) =>
      [id, title, ...variants.flatMap(({ sku, shopId }) => [sku, shopId?.split("?")[0]])].some(
        (name) => name && keys.includes(name),
      ),
    )?.id;
  return (items) =>
    JSON.stringify(
      items.map((item): SoldUnits => [idOf(item) ?? "", item.quantity, Number(toMinor(item.price ?? 0, currency))]),
    );
}
