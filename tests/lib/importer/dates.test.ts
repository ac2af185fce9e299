import { afterEach, expect, test, vi } from "vitest";
import { saveSettings } from "@/lib/shop/settings";
import { startShop } from "@/tests/support/shop";
import { dryRun, emptyShop, imported, pricesIn, problemsIn } from "./support";

afterEach(() => void vi.useRealTimers());
const travelTo = (time: string) => vi.useFakeTimers({ now: new Date(time), toFake: ["Date"], shouldAdvanceTime: true });

interface Ideas {
  items: { id: string; price: { amount: number }; arrivesBy?: string }[];
  meta: { unverified?: string[] };
}

test("a sale begins and ends, and an offer expires, on time and with no new import", async () => {
  travelTo("2031-03-01T12:00Z");
  const { call } = await startShop(
    "id,title,price,currency,sale_price,sale_starts,sale_ends,expires",
    "oak,Oak chess set,40,USD,25,2031-03-02,2031-03-03,",
    "tin,Tin chess set,10,USD,,,,2031-03-02",
  );
  async function offersAt(time: string) {
    travelTo(time);
    const { items } = (await call("recommend_gifts", {
      segments: ["chess"],
      budget: { max: 30, currency: "USD" },
    })) as unknown as Ideas;
    return items.map(({ id, price }) => `${id} ${price.amount}`).sort();
  }
  expect(await offersAt("2031-03-01T23:59Z")).toEqual(["tin 10"]);
  expect(await offersAt("2031-03-02T00:01Z")).toEqual(["oak 25", "tin 10"]);
  expect(await offersAt("2031-03-03T23:59Z")).toEqual(["oak 25"]);
  expect(await offersAt("2031-03-04T00:01Z")).toEqual([]);
  expect(await call("get_gift", { giftId: "oak" })).toMatchObject({ gift: { variants: [{ price: { amount: 40 } }] } });
});

test("a pre-order arrives after its date, and an undated back-order on no promised day", async () => {
  travelTo("2031-03-03T12:00Z");
  const { call, services } = await startShop(
    "id,title,price,currency,availability,available_on",
    "now,Oak chess set,40,USD,in stock,",
    "june,Marble chess game,40,USD,preorder,2031-06-02",
    "open,Travel chess board,40,USD,backorder,",
  );
  await saveSettings(services.db, { zones: [{ countries: ["US"], price: 5, workingDays: 2 }] });
  const ideas = async (more: object) =>
    (await call("recommend_gifts", { segments: ["chess"], ...more })) as unknown as Ideas;
  const arrivals = ({ items }: Ideas) => Object.fromEntries(items.map(({ id, arrivesBy }) => [id, arrivesBy]));
  expect(arrivals(await ideas({}))).toStrictEqual({ now: "2031-03-05", june: "2031-06-04", open: undefined });
  const inTime = await ideas({ neededBy: "2031-03-20" });
  expect([Object.keys(arrivals(inTime)).sort(), inTime.meta.unverified]).toEqual([["now", "open"], ["neededBy"]]);
});

test("an order goes by the variant in it, and get_gift says which are awaited", async () => {
  travelTo("2031-03-03T12:00Z");
  const { call, client, services } = await startShop(
    "id,title,price,currency,options,available_on",
    "tee,Tee,20,USD,Size=S,",
    "tee,Tee,20,USD,Size=M,2031-06-02",
    "tee,Tee,20,USD,Size=L,unknown",
  );
  await saveSettings(services.db, { checkout: "test", zones: [{ countries: ["US"], price: 5, workingDays: 2 }] });
  const order = async (variantId: string) =>
    JSON.stringify(
      (
        await client.callTool({
          name: "create_gift_order",
          arguments: { giftId: "tee", variantId, deliverOn: "2031-03-20" },
        })
      ).content,
    );
  expect(await order("s")).toContain("Delivery date");
  expect(await order("m")).toContain("must be from 2031-06-04");
  expect(await order("l")).toMatch(/request/i);
  expect(await call("get_gift", { giftId: "tee" })).toMatchObject({
    gift: { variants: [{}, { availableOn: "2031-06-02" }, { availableOn: "unknown" }] },
  });
});

test("a day without a zone is the shop's, and a time with one is its own", async () => {
  const { shop, load, stored } = await emptyShop();
  await saveSettings(shop.db, { timeZone: "America/New_York" });
  await load([
    "id,title,price,currency,sale_price,sale_ends",
    "a,A,9,USD,5,2999-07-04",
    "b,B,9,USD,5,2999-07-04T13:00-0800",
    'c,C,9,USD,5,"7/24/2999, 6:30 PM"',
  ]);
  expect(Object.values(await stored()).map(({ variants }) => variants[0]!.sale!.ends)).toEqual([
    "2999-07-05T04:00:00.000Z",
    "2999-07-04T21:00:00.000Z",
    "2999-07-24T22:30:00.000Z",
  ]);
});

test("a date that could be read two ways follows the file's others, or else promises less and is reported", async () => {
  travelTo("2031-03-01T12:00Z");
  const file = ["title,price,currency,sale_price,sale_ends", "Mug,9,USD,5,2/4/31"];
  const alone = await dryRun(file);
  expect([pricesIn(alone), problemsIn(alone)]).toEqual([{ Mug: [9] }, ["2 ambiguous_date"]]);
  expect(pricesIn(await dryRun([...file, "Jug,9,USD,5,28/4/31"]))).toEqual({ Mug: [5], Jug: [5] });
});

test("a Google item's handling time is the longest of its ways of shipping, and an expired one is hidden", async () => {
  const item = (id: string, more: string) =>
    `<item><g:id>${id}</g:id><title>${id}</title><g:price>5 USD</g:price>${more}</item>`;
  const shipping = (days: number) =>
    `<g:shipping><g:price>1 USD</g:price><g:max_handling_time>${days}</g:max_handling_time></g:shipping>`;
  const items =
    item("slow", shipping(3) + shipping(10)) + item("gone", "<g:expiration_date>2001-01-01</g:expiration_date>");
  const { gifts } = await imported(`<rss xmlns:g="http://base.google.com/ns/1.0"><channel>${items}</channel></rss>`);
  expect(gifts).toMatchObject({ slow: { leadDays: 10, variants: [{ price: 500n }] }, gone: { status: "hidden" } });
});

test("what needs no shipping is digital only if its own words say so", async () => {
  const rows = ["Lemon cake", "Class of 2031 cake", "Digital photo frame", "Gift card", "Knitting pattern (PDF)"].map(
    (title, n) => `g${n},${title},5,false`,
  );
  const { gifts, report } = await imported(["Handle,Title,Variant Price,Variant Requires Shipping", ...rows], {
    currency: "USD",
  });
  expect(Object.values(gifts).map(({ delivery }) => delivery)).toEqual([
    "physical",
    "physical",
    "physical",
    "digital",
    "digital",
  ]);
  expect(problemsIn(report)).toEqual(["0 no_shipping"]);
});
