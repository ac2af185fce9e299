import { expect, test } from "vitest";
import { describeChange } from "@/cli/order-text";
import { expireOrders } from "@/lib/orders/jobs";
import { markPaid, markRefunded } from "@/lib/orders/merchant/actions";
import { inDays, startCheckout } from "./support";

test("a transfer that comes after the invoice has expired and the stock has gone is flagged for a refund", async () => {
  const shop = await startCheckout({ CHECKOUT: "invoice" });
  const { number } = await shop.placed();
  await expireOrders(shop.services, inDays(21));
  await shop.placed({ quantity: 5 });

  const flagged = await markPaid(shop.services, number);
  expect(describeChange(flagged)).toMatch(/expired \[refund_due\].*no longer in stock.*money back/);
  await expect(markPaid(shop.services, number)).rejects.toMatchObject({ reason: "out_of_stock" });
  expect(await markRefunded(shop.services, number)).toMatchObject({ status: "refunded", refunded: 3000n });
  expect(await shop.left()).toBe(0);
});
