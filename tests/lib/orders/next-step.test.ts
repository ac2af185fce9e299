import { expect, test } from "vitest";
import { sendMail, watchOrders } from "@/lib/orders/jobs";
import { allowedActions, cancelOrder, fulfilOrder, markPaid, markRefunded } from "@/lib/orders/merchant/actions";
import { listOrders } from "@/lib/orders/merchant/list";
import { readActivity } from "@/lib/services/admin/activity";
import { addDays, todayIn } from "@/lib/shop/calendar";
import { FORM, inDays, MERCHANT, startCheckout, startInvoicing } from "./support";

const [SAM, KIM] = ["sam@friend.test", "kim@friend.test"];

test("a cancelled order leads to its refund, and whoever was promised the gift is told, once", async () => {
  const shop = await startInvoicing();
  const order = await shop.paid({ quantity: 2 }, { askRecipient: "yes", deliveryEmail: SAM });
  const { key } = await shop.answer((await shop.stored(order)).addressToken, { name: "Kim", email: KIM });
  await sendMail(shop.services);
  const untold = await shop.paid({}, { askRecipient: "yes", deliveryEmail: "untold@friend.test" });
  await cancelOrder(shop.services, untold.number);

  expect(allowedActions(await cancelOrder(shop.services, order.number))[0]).toBe("refunded");
  await expect(markPaid(shop.services, order.number)).rejects.toMatchObject({ reason: "refund_owed" });
  await markRefunded(shop.services, order.number);
  for (const reader of [SAM, KIM]) {
    expect((await shop.inbox(reader)).slice(1)).toMatchObject([{ subject: "This gift has been cancelled" }]);
  }
  expect(await shop.inbox("untold@friend.test")).toEqual([]);
  expect(await shop.giftPage(key)).toMatchObject({ state: "cancelled" });
});

test("a gift that can wait no longer is flagged and mailed, once", async () => {
  const shop = await startInvoicing();
  const deliverOn = addDays(todayIn("UTC"), 20);
  const [shipped] = [
    await shop.paid({}, { deliverOn }),
    await shop.paid({ giftId: "course" }, { deliverOn }),
    await shop.paid(),
  ];
  const flagged = async (days: number) => {
    await watchOrders(shop.services, inDays(days));
    return (await listOrders(shop.services, { attention: true })).total;
  };
  expect([await flagged(10), await flagged(19), await flagged(21)]).toEqual([0, 2, 2]);
  expect((await shop.inbox(MERCHANT)).filter(({ subject }) => subject!.startsWith("A gift is due"))).toHaveLength(2);
  await fulfilOrder(shop.services, shipped.number);
  expect(await flagged(21)).toBe(1);
});

test("money that comes too late for the date makes it a request, and mail that has waited past it leaves it out", async () => {
  const shop = await startInvoicing();
  const deliverOn = addDays(todayIn("UTC"), 10);
  const order = await shop.placed({}, { deliverOn });
  await shop.set({ zones: [{ countries: ["*"], price: 0, workingDays: 20 }] });
  expect(await markPaid(shop.services, order.number)).toMatchObject({ deliverOnChecked: false });
  const digital = await shop.paid({ giftId: "course" }, { deliverOn, deliveryEmail: SAM });
  await fulfilOrder(shop.services, digital.number, { code: "CLAY" });
  const mails = await shop.inbox(FORM.email, inDays(12));
  expect(mails).toHaveLength(3);
  expect(mails.map(({ text, html }) => `${text}${html}`).join()).not.toMatch(/Delivery date|Requested date|morning of/);
});

test("the merchant's mail waits until there is an address for it", async () => {
  const shop = await startInvoicing({ MAIL_FROM: "" });
  await shop.placed();
  expect(await shop.inbox("shop@localhost")).toEqual([]);
  await shop.set({ contact: MERCHANT });
  await watchOrders(shop.services, new Date());
  expect(await shop.inbox(MERCHANT)).toMatchObject([{ subject: expect.stringContaining("New order") }]);
});

test("test orders give their stock back, and are no sales, once the shop takes real ones", async () => {
  const shop = await startCheckout({ CHECKOUT: "" });
  await shop.set({ checkout: "test" });
  await shop.paid({ quantity: 2 });
  await fulfilOrder(shop.services, (await shop.paid({ quantity: 2 })).number);
  await watchOrders(shop.services, new Date());
  expect(await shop.left()).toBe(1);
  await shop.set({ checkout: "invoice" });
  await shop.paid();
  await watchOrders(shop.services, new Date());
  expect(await shop.left()).toBe(4);
  expect((await readActivity(shop.services, 7)).funnel.completed).toBe(1);
});
