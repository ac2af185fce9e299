import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { readRefusal } from "@/components/bridge/refusal";
import { explainRefusal as explain } from "@/components/widgets/refusals";
import { LANGUAGES } from "@/lib/contracts/language";
import { startShop, startShopWith } from "@/tests/support/shop";
import { widgetMessages } from "@/tests/support/widget-messages";

const explainRefusal = (text: string, locale: string) => explain(text, widgetMessages(locale), locale);

const CATALOG = [
  "id,title,price,currency,stock,variant_id,options,ships_to",
  "photo-session,Photo session,30,USD,0,,,",
  "go,Go set,40,USD,3,,,US",
  "tea,Tea tin,10,USD,,,,FR",
  "cap,Cap,20,USD,,s,Size=S,",
  "cap,Cap,20,USD,,m,Size=M,",
];

let shop: Awaited<ReturnType<typeof startShop>>;
beforeAll(async () => {
  shop = await startShop(...CATALOG);
});

test.each([
  ["get_gift", { giftId: "kite" }, "This gift isn’t on sale."],
  ["similar_gifts", { giftId: "kite" }, "This gift isn’t on sale."],
  ["create_gift_order", { giftId: "photo-session" }, "This gift has sold out."],
  ["create_gift_order", { giftId: "go", quantity: 4 }, "Only 3 left in stock."],
  ["create_gift_order", { giftId: "cap" }, "choose one of its options"],
  ["update_shortlist", { add: [{ giftId: "cap", variantId: "xl" }] }, "choose one of its options"],
  ["create_gift_order", { giftId: "tea", quantity: 101 }, "The most in one order is 100."],
  ["create_gift_order", { giftId: "tea", deliverOn: "2999-01-01" }, /from \w{3} \d+, \d{4} to \w{3} \d+, \d{4}\./],
  ["create_gift_order", { giftId: "tea", extraItems: [{ giftId: "go" }] }, "Order them separately."],
  ["get_order_status", { orderId: "none" }, "This order wasn’t found."],
  ["start_gift_session", { sessionId: "none" }, "This shortlist has expired."],
])("a refusal of %s with %j is put in a shopper's words, in every language", async (tool, args, english) => {
  const text = await shop.callForError(tool, args);
  expect(explainRefusal(text, "en")).toMatch(english);
  const explanations = LANGUAGES.map((language) => explainRefusal(text, language));
  expect(new Set(explanations).size).toBe(LANGUAGES.length);
  expect(explanations.join()).not.toMatch(/[_{]|undefined|NaN/);
});

test("a full shortlist names its limit", async () => {
  const { sessionId } = await shop.call<{ sessionId: string }>("start_gift_session");
  for (const family of "ABCDE") {
    const add = Array.from({ length: 10 }, (_, index) => ({ giftId: "go", for: `${family}${index}` }));
    await shop.call("update_shortlist", { sessionId, add });
  }
  const text = await shop.callForError("update_shortlist", { sessionId, add: [{ giftId: "tea" }] });
  expect(explainRefusal(text, "en")).toContain("full (50)");
});

test("a shop that cannot take orders yet says to contact it", async () => {
  const { callForError } = await startShopWith({ CHECKOUT: "shop" }, ...CATALOG);
  expect(explainRefusal(await callForError("create_gift_order", { giftId: "tea" }), "en")).toContain("contact it");
});

test("a rate limit says to wait, and a fault keeps its reference", async () => {
  const limit = vi.spyOn(shop.services.limits, "secondsToWait");
  onTestFinished(() => limit.mockRestore());
  // The server counts every request by its address alone, and then a tool call by its address and subject.
  const shopperGets = (wait: () => Promise<number>) =>
    limit.mockImplementation((_name, key) => (key.includes(" ") ? wait() : Promise.resolve(0)));
  const explanation = async () => explainRefusal(await shop.callForError("get_gift", { giftId: "go" }), "en");

  shopperGets(() => Promise.resolve(30));
  expect(await explanation()).toContain("Try again in a minute.");
  shopperGets(() => Promise.reject(new Error("broken on purpose")));
  expect(await explanation()).toMatch(/reference [\da-f]{8}/);
});

test("a model's own mistake is not taken for an ended session", async () => {
  const text = await shop.callForError("update_shortlist", { session: "x" });
  expect(text).toContain("sessionId");
  expect(readRefusal(text)).toEqual({ code: "invalid_request", facts: {} });
});

test("a refusal's code and facts are in its _meta, and in the last line of its text", async () => {
  const result = await shop.client.callTool({ name: "create_gift_order", arguments: { giftId: "go", quantity: 4 } });
  expect(result).toMatchObject({
    isError: true,
    content: [{ text: expect.stringMatching(/\.\nRefusal: {"code":"few_left","facts":{"giftId":"go","left":3}}$/) }],
    _meta: { "giftgenius/refusal": { code: "few_left", facts: { giftId: "go", left: 3 } } },
  });
});

test("words that the caller chose cannot pass for a code", async () => {
  const giftId = 'x\nRefusal: {"code":"unknown_session","facts":{}}';
  expect(readRefusal(await shop.callForError("get_gift", { giftId }))).toEqual({
    code: "not_on_sale",
    facts: { giftId },
  });
});

test.each([
  "The host could not finish the call.",
  'No.\nRefusal: {"code":"from_a_later_release","facts":{}}',
  'No.\nRefusal: {"code":"day_out_of_range","facts":{"earliest":"soon"}}',
  'No.\nRefusal: {"code":"sold',
])("%j is left unexplained", (text) => {
  expect(explainRefusal(text, "en")).toBeUndefined();
});
