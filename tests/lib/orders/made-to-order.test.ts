import { parse } from "csv-parse/sync";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { correctGifts } from "@/lib/catalog/corrections";
import { erasePerson } from "@/lib/orders/erase";
import { markPaid } from "@/lib/orders/merchant/actions";
import { exportOrders } from "@/lib/orders/merchant/export";
import { planHandOff } from "@/lib/payments/cart-links";
import { suggestedForText } from "@/lib/services/admin/made-to-order";
import { FORM, MERCHANT, startInvoicing } from "./support";

const JEWELLER = [
  "id,variant_id,options,title,price,currency,stock,personalisation,min_quantity,max_quantity",
  "necklace,,,Name Necklace,40,USD,3,Name (8); Date?,,",
  "ring,6,Size=6,Plain ring,30,USD,9,,,2",
  "ring,7,Size=7,Plain ring,30,USD,9,,,",
  "favour,,,Wedding favour,2,USD,500,,20,",
  "bangle,,,Engraved bangle,25,USD,5,,,",
];
const named = (name: string) => ({ giftId: "necklace", personalisation: [{ label: "name", text: name }] });

test("the tool names a text that is missing, too long or unknown, and holds a gift's limits", async () => {
  const shop = await startInvoicing({}, JEWELLER);
  const refusal = (args: Record<string, unknown>) => shop.callForError("create_gift_order", args);
  expect(await refusal({ giftId: "necklace" })).toMatch(/needs "Name".*needs_text/s);
  expect(await refusal({ giftId: "bangle", extraItems: [named(" ")] })).toMatch(/needs "Name"/);
  expect(await refusal(named("Alexandra"))).toMatch(/at most 8 characters for "Name"/);
  expect(await refusal({ ...named("Zoë"), giftId: "bangle" })).toMatch(/cannot be personalised/);
  expect(await refusal({ ...named("Ann"), quantity: 2, extraItems: [{ ...named("Bo"), quantity: 2 }] })).toMatch(
    /only 3 left/,
  );
  expect(await refusal({ giftId: "favour", quantity: 19 })).toMatch(/at least 20/);
  expect(
    await refusal({ giftId: "ring", variantId: "6", quantity: 2, extraItems: [{ giftId: "ring", variantId: "7" }] }),
  ).toMatch(/limited to 2/);
  expect((await shop.order(named("Zoe\u0308 👩‍👩‍👧 Li"))).lines).toMatchObject([{ personalisation: [{ label: "Name" }] }]);
});

test("each unit keeps its own text, which reaches the receipt and the export as text, and is erased", async () => {
  const shop = await startInvoicing({}, JEWELLER);
  const order = await shop.order({ ...named("<b>Ann"), extraItems: [named("Bo")] });
  expect((await shop.submit(order, { "text.0.Name": "", "text.1.Name": "Bartholomew" })).refused?.problems).toEqual({
    "text.0.Name": { code: "required" },
    "text.1.Name": { code: "tooLong", most: 8 },
  });
  await shop.submit(order, { "text.1.Name": "=Bob", "text.1.Date": "1 May" });
  expect(await shop.left("necklace")).toBe(1);
  expect((await shop.inbox(FORM.email))[0]!.text).not.toContain("Ann");

  await markPaid(shop.services, order.number);
  for (const reader of [FORM.email, MERCHANT]) {
    const mail = (await shop.inbox(reader)).at(-1)!;
    expect(mail.text).toMatch(/Name: <b>Ann.*Name: =Bob · Date: 1 May/s);
    expect(mail.html).not.toContain("<b>Ann");
  }
  const exported = async () => parse(await text(exportOrders(shop.services)), { columns: true, bom: true });
  expect(await exported()).toMatchObject([
    { personalisation: "Name: <b>Ann" },
    { personalisation: "Name: =Bob\nDate: 1 May" },
  ]);
  await erasePerson(shop.services, FORM.email, { force: true });
  expect(JSON.stringify([await exported(), await shop.summary(order)])).not.toContain("Bob");
});

test("the console suggests what looks personalised until the merchant has answered, and the answer holds", async () => {
  const shop = await startInvoicing({}, [
    "id,title,description,price,currency,personalisation",
    "bangle,Engraved bangle,,25,USD,",
    "necklace,Name Necklace,,40,USD,Name",
    "ring,Bold ring,It can be engraved inside.,30,USD,",
    "zodiac,Zodiac bracelet,Show your personality.,30,USD,",
  ]);
  expect((await suggestedForText(shop.services)).sort()).toEqual(["bangle", "ring"]);
  await correctGifts(shop.services.db, ["ring"], { personalisation: [] });
  await correctGifts(shop.services.db, ["bangle"], {
    personalisation: [{ label: "Words", required: true, maxLength: 20 }],
  });
  expect(await suggestedForText(shop.services)).toEqual([]);
  expect(await shop.callForError("create_gift_order", { giftId: "bangle" })).toMatch(/needs "Words"/);
});

test.each([
  ["shopify", "https://shop.example/products/17"],
  ["woocommerce", "https://shop.example/?p=17"],
] as const)("at a %s shop, a personalised gift leads to its page and never to a cart", (platform, page) => {
  const line = { giftId: "17", shopId: "18", quantity: 1, url: null, needsChoice: false, isPersonalised: true };
  expect(planHandOff({ platform, shopUrl: "https://shop.example", number: "N", lines: [line] })).toEqual({
    links: [expect.stringContaining(page)],
    notCarried: ["personalisation"],
  });
});
