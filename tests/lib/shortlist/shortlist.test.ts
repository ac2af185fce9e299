import { expect, test } from "vitest";
import type { GiftSession, Shortlist } from "@/lib/contracts/shortlist";
import { purgeSessionsJob, SESSION_DAYS } from "@/lib/shortlist/sessions";
import { readSharedShortlist } from "@/lib/shortlist/shortlist";
import { startShop } from "../../support/shop";

const HEADER = "id,title,price,currency,variant_id,options";
const MUG = "mug,Mug,0.10,USD,,";
const SCARVES = ["scarf,Scarf,0.20,USD,s,Size=S", "scarf,,30,USD,l,Size=L"];

async function shopWithList(...add: object[]) {
  const shop = await startShop(HEADER, MUG, ...SCARVES);
  const list = await shop.call<Shortlist>("update_shortlist", { add });
  const update = (change: object) => shop.call<Shortlist>("update_shortlist", { sessionId: list.sessionId, ...change });
  return { ...shop, list, update };
}

test("a list says who each gift is for, adds up exactly, and can be resumed", async () => {
  const { list, call } = await shopWithList({ giftId: "mug", for: "Mum" }, { giftId: "scarf", for: "Dad" });
  expect(list.shortlist).toMatchObject([{ for: "Mum" }, { for: "Dad", variantId: null }]);
  expect(list.total).toEqual({ amount: 0.3, currency: "USD" });
  expect(await call<GiftSession>("start_gift_session", { sessionId: list.sessionId })).toMatchObject(list);
});

test("a gift is saved once for each person, and a later choice of variant replaces none", async () => {
  const { update } = await shopWithList({ giftId: "scarf", for: "Dad" });
  const { shortlist } = await update({
    add: [
      { giftId: "scarf", variantId: "l", for: "Dad" },
      { giftId: "scarf", for: "Mum" },
    ],
  });
  expect(shortlist).toMatchObject([{ for: "Dad", options: { Size: "L" }, price: { amount: 30 } }, { for: "Mum" }]);
  expect((await update({ remove: ["scarf", "never-added"] })).shortlist).toEqual([]);
});

test("a refused change leaves the list as it was", async () => {
  const { list, update } = await shopWithList({ giftId: "mug" });
  await expect(update({ remove: ["mug"], add: [{ giftId: "scarf", variantId: "xl" }] })).rejects.toThrow(/"s", "l"/);
  expect(await update({})).toEqual(list);
});

test("a gift that is no longer sold stays on the list, outside the total", async () => {
  const { importCsv, update } = await shopWithList({ giftId: "mug" }, { giftId: "scarf", variantId: "l" });
  await importCsv(HEADER, ...SCARVES);
  expect(await update({})).toMatchObject({
    shortlist: [{ title: "Mug", available: false }, { available: true }],
    total: { amount: 30 },
  });
});

test("the shared link shows the list, but gives no power over it", async () => {
  const { list, services, callForError } = await shopWithList({ giftId: "mug" });
  const token = list.shareUrl.split("/").at(-1)!;
  const shared = await readSharedShortlist(services.db, await services.storefront(), token);
  expect(shared?.shortlist).toEqual(list.shortlist);
  expect(JSON.stringify(shared)).not.toContain(list.sessionId);
  expect(await callForError("update_shortlist", { sessionId: token, remove: ["mug"] })).toMatch(/No session/);
});

test("a session that nobody has used for long is purged with its list", async () => {
  const { list, services, call } = await shopWithList({ giftId: "mug" });
  const recent = await call<GiftSession>("start_gift_session");
  const usedAt = new Date(Date.now() - (SESSION_DAYS + 1) * 86_400_000);
  await services.db.giftSession.update({ where: { id: list.sessionId }, data: { usedAt } });
  await purgeSessionsJob(services).run(new AbortController().signal);
  expect(await services.db.giftSession.findMany()).toMatchObject([{ id: recent.sessionId }]);
  expect(await services.db.shortlistEntry.count()).toBe(0);
});
