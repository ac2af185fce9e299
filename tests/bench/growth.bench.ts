// What `get_gift` costs after 10,000 sales of a gift, beside the same gift unsold.
import { startShop } from "../support/shop";
import { reportRatio } from "./report";
import { callTool } from "./shopper-visit";

const [SALES, CALLS, ROUNDS] = [10_000, 100, 5];

const shop = await startShop("id,title,price,currency,stock", "new,Chess,30,USD,20000", "sold,Go,30,USD,20000");
// As in December: most are sent, some are open, and the catalog's count has not been changed since.
await shop.services.db.stockHold.createMany({
  data: Array.from({ length: SALES }, (_, n) => ({
    ...{ orderId: `order-${n}`, giftId: "sold", variantId: "sold", quantity: 1, changeNo: 0 },
    ...(n % 10 === 0 ? { state: "paid" } : { state: "fulfilled", fulfilledAt: new Date() }),
  })),
});

const cpu = { new: 0, sold: 0 };
for (let round = 0; round <= ROUNDS; round++) {
  for (const giftId of ["new", "sold"] as const) {
    const before = process.cpuUsage();
    for (let call = 0; call < CALLS; call++) await callTool(shop.url, "get_gift", { giftId });
    const { user, system } = process.cpuUsage(before);
    if (round > 0) cpu[giftId] += user + system;
  }
}
reportRatio(`get_gift's processor time after ${SALES.toLocaleString("en")} sales`, cpu.sold / cpu.new, { atMost: 2 });
await shop.close();
