import { expect, test } from "vitest";
import { cancelOrder, fulfilOrder, markPaid, markRefunded } from "@/lib/orders/merchant/actions";
import { correctAsMerchant, type MerchantCorrection } from "@/lib/orders/merchant/corrections";
import { lostOrders } from "@/lib/services/backup/lost-orders";
import { backUp } from "@/lib/services/backup/backup";
import { withCopyOf } from "@/lib/services/backup/working-copy";
import { scratchFolder } from "../../support/scratch";
import { startInvoicing } from "./support";

async function startTeam(args: Record<string, unknown> = {}, catalog?: string[]) {
  const shop = await startInvoicing({}, catalog);
  const order = await shop.paid({ quantity: 3, ...args }, { askRecipient: "yes", noRefund: "yes" });
  const { addressToken: link } = await shop.stored(order);
  const change = (correction: MerchantCorrection) => correctAsMerchant(shop.services, order.number, correction);
  return { shop, order, link, change };
}

test("a cancellation or refund does not put a parcel that has left back on sale", async () => {
  const { shop, order, link, change } = await startTeam();
  await shop.answer(link, { name: "Kim" });
  await change({ parcel: "1", tracking: "DHL-1" });
  await cancelOrder(shop.services, order.number);
  expect(await shop.left()).toBe(4);
  await markPaid(shop.services, order.number, { force: true });
  expect(await shop.left()).toBe(2);
  await markRefunded(shop.services, order.number);
  expect(await shop.left()).toBe(4);
});

test("a tracked parcel without an address does not close the link for the others", async () => {
  const { shop, order, link, change } = await startTeam();
  await change({ parcel: "1", tracking: "By hand" });
  await shop.answer(link, { name: "Kim" });
  await change({ parcel: "2", tracking: "RETURNED" });
  await change({ parcel: "2", removeAddress: true });
  await shop.answer(link, { name: "Lee" });
  expect((await shop.stored(order)).parcels).toMatchObject([
    { address: null, tracking: "By hand" },
    { address: { name: "Lee" }, tracking: null },
    { address: null },
  ]);
});

test("one tracking number for the rest leaves a parcel its own", async () => {
  const { shop, order, link, change } = await startTeam();
  for (const name of ["Kim", "Lee", "Max"]) await shop.answer(link, { name });
  await change({ parcel: "1", tracking: "DHL-1" });
  const { parcels } = await fulfilOrder(shop.services, order.number, { tracking: "REST" });
  expect(parcels.map(({ tracking }) => tracking)).toEqual(["DHL-1", "REST", "REST"]);
});

test("a freed parcel does not pass one recipient's size on to the next", async () => {
  const { shop, link, change } = await startTeam({ giftId: "shirt", recipientPicks: "variant" }, [
    "id,variant_id,options,title,price,currency,stock",
    "shirt,s,Size=S,Cotton shirt,20,USD,2",
    "shirt,xl,Size=XL,Cotton shirt,20,USD,1",
  ]);
  await shop.answer(link, { name: "Kim", "variant.0.shirt": "xl" });
  await change({ parcel: "1", removeAddress: true });
  expect((await shop.giftPage(link)).contents.join()).not.toContain("XL");
  expect((await shop.answer(link, { name: "Lee" })).refused?.problems).toEqual({
    "variant.0.shirt": { code: "choose" },
  });
  expect(await shop.left("shirt")).toBe(0);
});

test("a restore names an order whose address came after the backup", async () => {
  const { shop, order, link } = await startTeam();
  const file = `${scratchFolder()}/shop.db`;
  await backUp(shop.services, file);
  const lost = () => withCopyOf(shop.services.env, file, (backup) => lostOrders(shop.services.db, backup));
  expect(await lost()).toEqual([]);
  await shop.answer(link, { name: "Kim" });
  expect(await lost()).toEqual([{ number: order.number, status: "paid", statusInBackup: "paid" }]);
});
