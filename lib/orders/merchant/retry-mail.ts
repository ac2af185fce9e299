import type { ShopContext } from "@/lib/catalog/storefront";
import { email } from "@/lib/contracts/fields";
import { readdressMail, requeueMail } from "@/lib/mail/outbox";
import { changeOrder, type OrderChange, record } from "../order-change";
import { plainLine } from "../plain-text";
import { openOrder } from "./list";
import { refusal } from "./refusals";

/** Sends a failed mail again. A corrected address also takes the wrong one's place in the order. */
export async function retryMail(shop: ShopContext, mailId: string, to?: string): Promise<void> {
  const parsed = to ? email.safeParse(to) : undefined;
  if (parsed?.error) throw refusal("bad_email");
  const corrected = parsed?.data;
  const mail = await shop.db.mail.findUnique({ where: { id: plainLine(mailId) } });
  if (!mail) throw refusal("mail_not_found");

  await changeOrder(shop, await openOrder(shop, mail.orderNumber), "merchant", async (change) => {
    if (!(await requeueMail(change.tx, mail.id, corrected))) throw refusal("mail_not_found");
    if (corrected && corrected !== mail.recipient && mail.audience !== "merchant")
      await correctAddress(change, mail.recipient, corrected);
  });
}

async function correctAddress(change: OrderChange, wrong: string, corrected: string): Promise<void> {
  const { tx, order } = change;
  const mended = (address: string | null): string | null => (address === wrong ? corrected : address);
  const addresses = { buyerEmail: mended(order.buyerEmail), deliveryEmail: mended(order.deliveryEmail) };
  await record(change, "details_changed", {
    ...addresses,
    parcels: { updateMany: { where: { email: wrong }, data: { email: corrected } } },
  });
  await readdressMail(tx, order.number, wrong, corrected);
}
