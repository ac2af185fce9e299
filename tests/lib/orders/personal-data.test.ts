import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { erasePerson } from "@/lib/orders/erase";
import { expireOrders, purgeOrders, sendMail } from "@/lib/orders/jobs";
import { cancelOrder, fulfilOrder, markPaid } from "@/lib/orders/merchant/actions";
import { eraseEverywhere, keepCopy } from "@/lib/services/backup/kept-copies";
import { FORM, inDays, startCheckout } from "./support";

test("erasing a person leaves no trace of them in the data folder, and keeps the amounts and other people", async () => {
  const shop = await startCheckout({ CHECKOUT: "invoice", SMTP_URL: "" });
  const theirs = await shop.placed({}, { message: "Secret wish" });
  const other = await shop.placed({}, { name: "Bo Lind", email: "bo.ada@buyer.test", line1: "1 Elm Road" });
  const toThem = await shop.order({ giftId: "course", deliveryEmail: FORM.email });
  await markPaid(shop.services, theirs.number);
  await expect(erasePerson(shop.services, FORM.email)).rejects.toMatchObject({ reason: "still_open" });
  await fulfilOrder(shop.services, theirs.number);
  await sendMail(shop.services);

  const numbers = [theirs.number, toThem.number];
  expect(await erasePerson(shop.services, FORM.email, { dryRun: true })).toEqual(numbers);
  expect(await erasePerson(shop.services, "ADA@buyer.test")).toEqual(numbers);
  expect(await erasePerson(shop.services, FORM.email)).toEqual([]);

  const files = readdirSync(shop.services.env.dataFolder, { recursive: true, withFileTypes: true });
  const everything = [
    ...files
      .filter((file) => file.isFile())
      .map((file) => readFileSync(path.join(file.parentPath, file.name), "latin1")),
    JSON.stringify(await shop.services.db.mail.findMany()),
    JSON.stringify(await shop.stored(theirs), (_, value) => (typeof value === "bigint" ? 0 : value)),
  ].join();
  expect(everything.match(/okafor|(?<!bo\.)ada@buyer|12 Alder Street|Secret wish/gi)).toBeNull();
  expect(await shop.summary(theirs)).toMatchObject({ status: "fulfilled", total: { amount: 30 } });
  expect(await shop.stored(other)).toMatchObject({ buyerName: "Bo Lind" });
});

test("a member of a team is erased alone, from the shop and from a backup", async () => {
  const shop = await startCheckout({ CHECKOUT: "invoice", SMTP_URL: "" });
  const order = await shop.paid({ quantity: 3 }, { askRecipient: "yes" });
  const { addressToken } = await shop.stored(order);
  await shop.answer(addressToken, { name: "Kim Zorn", email: "kim@team.test", line1: "9 Quince Way" });
  await shop.answer(addressToken, { name: "Lee Yoon", email: "lee@team.test" });
  await shop.answer(addressToken, { name: "Max Xu" });
  await expect(erasePerson(shop.services, "kim@team.test")).rejects.toMatchObject({ reason: "still_open" });
  await fulfilOrder(shop.services, order.number, { tracking: ["T-KIM", "T-LEE", "T-MAX"] });
  const copy = await keepCopy(shop.services);

  await eraseEverywhere(shop.services, "kim@team.test");
  await eraseEverywhere(shop.services, order.number, { parcel: 3 });
  const kept = await shop.stored(order);
  expect(kept).toMatchObject({ buyerName: FORM.name, erasedAt: null, addresses: [{ name: "Lee Yoon" }] });
  const rest = JSON.stringify([kept, await shop.services.db.mail.findMany()], (_, value) =>
    typeof value === "bigint" ? 0 : value,
  );
  for (const text of [rest, readFileSync(copy, "latin1")]) {
    expect(text.match(/Zorn|kim@|Quince|Max Xu|T-KIM|T-MAX/gi)).toBeNull();
    expect(text).toContain("lee@team.test");
  }
});

test("what is no longer needed is purged, and the records of paid orders stay", async () => {
  const shop = await startCheckout({ CHECKOUT: "invoice" });
  const [unused, unpaid, paid] = [await shop.order(), await shop.placed(), await shop.placed()];
  await shop.submit(unused, { email: "half" });
  await cancelOrder(shop.services, unpaid.number);
  await markPaid(shop.services, paid.number);
  await sendMail(shop.services);
  const { db } = shop.services;

  await purgeOrders(shop.services, inDays(0.1));
  expect([await db.orderDraft.count(), await db.order.count()]).toEqual([0, 3]);
  await expireOrders(shop.services, inDays(2));
  await purgeOrders(shop.services, inDays(8));
  await expect(shop.status(unused)).rejects.toThrow(/No order/);
  expect(await shop.stored(unpaid)).toMatchObject({ buyerName: FORM.name });

  await purgeOrders(shop.services, inDays(31));
  expect(await shop.stored(unpaid)).toMatchObject({ buyerName: null, buyerEmail: null, addresses: [] });
  expect(await shop.stored(paid)).toMatchObject({ buyerName: FORM.name });
  expect([await db.mail.count(), await db.orderLine.count()]).toEqual([0, 2]);
});

test("erasing a person also takes what they typed into a form that was refused", async () => {
  const shop = await startCheckout();
  const [theirs, other] = [await shop.order(), await shop.order()];
  await shop.submit(theirs, { email: "Ada@Buyer.test", city: "" });
  await shop.submit(other, { email: "bo.ada@buyer.test", city: "" });
  const drafts = () => shop.services.db.orderDraft.findMany();
  expect(await erasePerson(shop.services, FORM.email, { dryRun: true })).toEqual([theirs.number]);
  expect(await drafts()).toHaveLength(2);
  expect(await erasePerson(shop.services, FORM.email)).toEqual([theirs.number]);
  expect(await drafts()).toMatchObject([{ orderId: other.orderId }]);
});
