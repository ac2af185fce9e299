import { expect } from "vitest";
import type { GiftResult } from "@/lib/contracts/gift";
import type { OrderSummary } from "@/lib/contracts/order";
import type { GiftSession } from "@/lib/contracts/shortlist";
import { connect } from "./client";
import type { FilledShopKeys } from "./fill-shop";

/** Checks, as a shopper would, that a server has all that `fillShop` left. */
export async function expectFilledShop(url: string, { orderId, sessionId }: FilledShopKeys) {
  const { call, callForError } = await connect(`${url}/mcp`);
  expect(await call<OrderSummary>("get_order_status", { orderId })).toMatchObject({
    status: "paid",
    lines: [{ giftId: "chess", quantity: 2 }],
    total: { amount: 50_000_005.5, currency: "IDR" },
  });
  expect(await call<GiftSession>("start_gift_session", { sessionId })).toMatchObject({
    shop: { name: "Лавка & Co" },
    shortlist: [{ giftId: "scarf", for: "お母さん", options: { Colour: "Red" } }],
  });
  expect((await call<GiftResult>("get_gift", { giftId: "chess" })).gift.variants).toMatchObject([{ available: false }]);
  expect((await call<GiftResult>("get_gift", { giftId: "go" })).gift.minAge).toBe(9);
  expect(await callForError("get_gift", { giftId: "kite" })).toMatch(/no longer sold/);
  expect((await call("recommend_gifts", { segments: ["board_games"] })).items).toMatchObject([{ id: "go" }]);
}
