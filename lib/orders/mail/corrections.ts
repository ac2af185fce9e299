import { takeBackMail } from "@/lib/mail/outbox";
import type { Order } from "../order";
import type { OrderChange } from "../order-change";
import { mailDigitalGift, mailInvitation } from "./gift-notices";
import { askForPayment, mailChanged, mailFulfilled, mailReceipt } from "./notices";

/** Sends to a corrected address what went to the wrong one, and rewrites a gift that still waits. */
export async function mailCorrection(change: OrderChange, before: Order): Promise<void> {
  const { tx, order, actor } = change;
  const orderNumber = order.number;
  if (order.buyerEmail !== before.buyerEmail) {
    await takeBackMail(tx, { orderNumber, audience: "buyer" });
    if (order.status === "paid") await mailReceipt(change);
    else if (order.status === "fulfilled") await mailFulfilled(change);
    else if (order.checkout === "invoice") await askForPayment(change, "placed");
  }
  if (order.status === "paid") {
    const waited = await takeBackMail(tx, { orderNumber, audience: "recipient", trueWhile: "toAddress" });
    if (waited || order.deliveryEmail !== before.deliveryEmail) await mailInvitation(change);
    if (actor !== "merchant") await mailChanged(change);
  }
  if (order.status === "fulfilled") {
    const waited = await takeBackMail(tx, { orderNumber, audience: "recipient", trueWhile: "sold" });
    const readerOf = ({ deliveryEmail, buyerEmail }: Order): string | null => deliveryEmail ?? buyerEmail;
    const codeOf = ({ parcels }: Order): string => parcels.map(({ code }) => code).join();
    if (waited || readerOf(order) !== readerOf(before) || codeOf(order) !== codeOf(before))
      await mailDigitalGift(change);
  }
}
