import { expect, test } from "vitest";
import type { ShopLinksView } from "@/lib/contracts/order-page";
import { importCatalog } from "@/lib/importer/import-catalog";
import { expireOrders, purgeOrders } from "@/lib/orders/jobs";
import { markPaid } from "@/lib/orders/merchant/actions";
import { addDays, todayIn } from "@/lib/shop/calendar";
import { scratchFile } from "../../support/scratch";
import { inDays, startCheckout } from "./support";

const tags = ({ number }: { number: string }) =>
  `utm_source=giftgenius&utm_medium=referral&utm_campaign=gift-finder&utm_content=${number}`;
const EXTRAS = {
  message: "Love & hugs #1\n<3",
  deliverOn: addDays(todayIn("UTC"), 9),
  deliveryEmail: "sam@friend.test",
};

async function shopFrom(name: string, content: string) {
  const shop = await startCheckout({ CHECKOUT: "" });
  const options = { replace: true, currency: "USD", shopUrl: "https://shop.example" };
  await importCatalog(shop.services, scratchFile(name, content), options);
  async function handOff(args: Record<string, unknown>) {
    const order = await shop.order(args);
    return { order, links: ((await shop.view(order)) as ShopLinksView).links };
  }
  return { ...shop, handOff };
}

const shopifyProduct = (handle: string, id: number) => ({
  id: id + 1,
  handle,
  title: `Oak ${handle}`,
  variants: [{ id, title: "Default Title", option1: "Default Title", price: "20.00", available: true }],
});

test("Shopify gets one cart link with every line, the message and the date", async () => {
  const products = [shopifyProduct("bowl", 44_000_000_000_001), shopifyProduct("spoon", 44_000_000_000_005)];
  const shop = await shopFrom("products.json", JSON.stringify({ products }));
  const { order, links } = await shop.handOff({
    giftId: "bowl",
    quantity: 2,
    extraItems: [{ giftId: "spoon" }],
    ...EXTRAS,
  });
  expect(order).toMatchObject({ checkout: "shop", shipping: null, notCarried: ["deliveryEmail"] });
  const link = new URL(links.join());
  expect(link.origin + link.pathname).toBe("https://shop.example/cart/44000000000001:2,44000000000005:1");
  expect(Object.fromEntries(link.searchParams)).toEqual({
    note: EXTRAS.message,
    "attributes[Delivery date]": EXTRAS.deliverOn,
    "attributes[GiftGenius]": order.number,
    ...Object.fromEntries(new URLSearchParams(tags(order))),
  });

  expect(await shop.status(order)).toBe("handed_off");
  await expect(markPaid(shop.services, order.number)).rejects.toMatchObject({ reason: "wrong_status" });
  await purgeOrders(shop.services, inDays(31));
  link.searchParams.delete("note");
  expect(await shop.view(order)).toMatchObject({ links: [link.href], message: null });
});

test("WooCommerce gets a cart link, and the shopper is told what it leaves behind", async () => {
  const rows = [
    "ID,Type,SKU,Name,Published,Regular price,In stock?",
    "11,simple,,Oak bowl,1,20,1",
    "12,simple,,Spoon,1,5,1",
  ];
  const shop = await shopFrom("wc-product-export.csv", rows.join("\n"));
  const one = await shop.handOff({ giftId: "11", quantity: 2, ...EXTRAS });
  expect(one.links).toEqual([`https://shop.example/?add-to-cart=11&quantity=2&${tags(one.order)}`]);
  expect(one.order.notCarried).toEqual(["message", "deliverOn", "deliveryEmail"]);
  const two = await shop.handOff({ giftId: "11", extraItems: [{ giftId: "12", quantity: 3 }] });
  expect(two.links).toEqual([`https://shop.example/?checkout-link=true&products=11:1,12:3&${tags(two.order)}`]);
});

test("without cart ids each gift links to its page, holds no stock, and works after the day has passed", async () => {
  const rows = [
    "id,variant_id,options,title,price,stock,url",
    "scarf,red,Colour=Red,Scarf,40,3,https://shop.example/scarf?id=7&utm_source=feed#top",
    "scarf,blue,Colour=Blue,Scarf,40,3,https://shop.example/scarf?id=7&utm_source=feed#top",
    "chess,,,Chess,30,5,",
  ];
  const shop = await shopFrom("catalog.csv", rows.join("\n"));
  const order = await shop.order({ quantity: 2, extraItems: [{ giftId: "scarf", variantId: "red" }] });
  expect(order.notCarried).toEqual(["variantId", "quantity", "extraItems"]);
  await shop.submit(await shop.order());
  await expireOrders(shop.services, inDays(2));
  expect(await shop.view(order)).toMatchObject({
    links: [`https://shop.example/?${tags(order)}`, `https://shop.example/scarf?id=7&${tags(order)}#top`],
  });
  expect([await shop.status(order), await shop.left()]).toEqual(["handed_off", 5]);
});

test("a shop with no known address says so", async () => {
  const shop = await startCheckout({ CHECKOUT: "shop" });
  expect(await shop.callForError("create_gift_order", { giftId: "chess" })).toMatch(/giftgenius settings url/);
});

test("a Shopify export, which has no cart ids, links to the product's page once the shop's address is set", async () => {
  const rows = ["Handle,Title,Option1 Name,Option1 Value,Variant Price", "oak-bowl,Oak bowl,Title,Default Title,20"];
  const shop = await startCheckout({ CHECKOUT: "" });
  await importCatalog(shop.services, scratchFile("export.csv", rows.join("\n")), { replace: true, currency: "USD" });
  await shop.set({ url: "https://shop.example" });
  const order = await shop.order({ giftId: "oak-bowl" });
  const view = await shop.view(order);
  expect(view).toMatchObject({ links: [`https://shop.example/products/oak-bowl?${tags(order)}`] });
});
