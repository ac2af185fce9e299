import { onTestFinished } from "vitest";
import type { OrderSummary } from "@/lib/contracts/order";
import type { BuyerAction, OrderFormView } from "@/lib/contracts/order-page";
import { findGifts } from "@/lib/catalog/find-gifts";
import { actAsBuyer, placeOrder } from "@/lib/orders/buyer-actions";
import { typedForm } from "@/lib/orders/form-reader";
import { answerGift } from "@/lib/orders/gift-answer";
import { findGiftOrder } from "@/lib/orders/gift-link";
import { type GiftVisit, openGiftPage } from "@/lib/orders/gift-view";
import { sendMail } from "@/lib/orders/jobs";
import { markPaid } from "@/lib/orders/merchant/actions";
import { findOrder } from "@/lib/orders/order";
import { openOrderPage } from "@/lib/orders/order-view";
import { saveSettings, type SettingsChange } from "@/lib/shop/settings";
import { startShopWith } from "../../support/shop";
import { startSmtp } from "../../support/smtp";

export const HEADER = "id,variant_id,options,title,price,currency,stock,delivery,ships_to,lead_days";
export const CATALOG = [
  HEADER,
  "chess,,,Chess board game,30,USD,5,physical,,",
  "atlas,,,World atlas,19.99,USD,,physical,,",
  "scarf,red,Colour=Red,Wool scarf,40,USD,3,physical,,",
  "scarf,blue,Colour=Blue,Wool scarf,45,USD,0,physical,,",
  "course,,,Online pottery course,60,USD,,digital,,",
  'clock,,,Oak clock,80,USD,9,physical,"US,CA",10',
];

export const ADDRESS = { country: "US", line1: "12 Alder Street", city: "Portland", postalCode: "97205" };
export const FORM = { name: "Ada Okafor", email: "ada@buyer.test", ...ADDRESS };
export const MERCHANT = "owner@shop.test";

export const inDays = (days: number) => new Date(Date.now() + days * 86_400_000);

type Named = Pick<OrderSummary, "orderId">;

/** A shop whose orders are real, by invoice, and ship free. */
export async function startInvoicing(variables: Record<string, string> = {}, catalog = CATALOG) {
  const shop = await startCheckout({ CHECKOUT: "invoice", ...variables }, catalog);
  await shop.set({ zones: [{ countries: ["*"], price: 0, workingDays: 2 }] });
  return shop;
}

/** A shop with the real connector, database and an SMTP server, and the steps that its order page takes. */
export async function startCheckout(variables: Record<string, string> = {}, catalog = CATALOG) {
  const smtp = await startSmtp();
  const shop = await startShopWith({ CHECKOUT: "test", ...smtp.variables, ...variables }, ...catalog);
  onTestFinished(async () => void (await Promise.all([shop.close(), smtp.close()])));
  const { services } = shop;

  const stored = async ({ orderId }: Named) => (await findOrder(services.db, { id: orderId }))!;
  const order = (args: Record<string, unknown> = {}) =>
    shop.call<OrderSummary>("create_gift_order", { giftId: "chess", ...args });
  const view = async (named: Named, draft?: string) => openOrderPage(services, await stored(named), draft);

  /** Sends the form. `refused` is the form as the buyer then sees it again. */
  async function submit(named: Named, fields: Record<string, string> = {}, keptKey?: string) {
    const { shown = "" } = (await view(named)) as OrderFormView;
    const typed = typedForm(new URLSearchParams({ shown, ...FORM, ...fields }));
    const { location: next, key } = await placeOrder(services, await stored(named), typed, {
      network: "127.0.0.1",
      keptKey,
    });
    const draft = new URL(next, shop.url).searchParams.get("draft");
    return { next, key, refused: draft ? ((await view(named, draft)) as OrderFormView) : undefined };
  }

  const press = async (named: Named, action: BuyerAction) => actAsBuyer(services, await stored(named), action);

  async function placed(args: Record<string, unknown> = {}, fields: Record<string, string> = {}) {
    const made = await order(args);
    const { refused } = await submit(made, fields);
    if (refused) throw new Error(`The form was refused: ${JSON.stringify([refused.problems, refused.shortages])}`);
    return made;
  }

  const giftPage = async (link: string | null | undefined, visit?: GiftVisit) =>
    openGiftPage(services, (await findGiftOrder(services.db, link!))!, visit);

  /** Sends a recipient's form, with an address unless it says otherwise. `refused` is the form as they then see it. */
  async function answer(link: string | null | undefined, fields: Record<string, string>, keptKey?: string | null) {
    const typed = typedForm(Object.entries({ ...ADDRESS, ...fields }));
    const onward = await answerGift(services, (await findGiftOrder(services.db, link!))!, typed, keptKey ?? undefined);
    const [, page, draft] = /^\/gift\/(\w+)(?:\?draft=(\w+))?/.exec(onward.location)!;
    return { ...onward, refused: draft ? await giftPage(page, { draft }) : undefined };
  }

  return {
    ...shop,
    giftPage,
    answer,
    smtp,
    stored,
    order,
    view,
    submit,
    press,
    placed,
    async paid(args: Record<string, unknown> = {}, fields: Record<string, string> = {}) {
      const made = await placed(args, fields);
      await (made.checkout === "invoice" ? markPaid(services, made.number) : press(made, "pay"));
      return made;
    },
    summary: ({ orderId }: Named) => shop.call<OrderSummary>("get_order_status", { orderId }),
    status: async ({ orderId }: Named) => (await shop.call<OrderSummary>("get_order_status", { orderId })).status,
    left: async (giftId = "chess") =>
      (await findGifts(services.db, await services.storefront(), [giftId])).get(giftId)!.variants[0]!.unitsLeft,
    set: (settings: SettingsChange) => saveSettings(services.db, settings),
    /** Sends what is due by then, and gives all that this address has had. */
    async inbox(address: string, now?: Date) {
      await sendMail(services, { now });
      return smtp.to(address);
    },
  };
}
