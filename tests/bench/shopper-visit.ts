import type { OrderSummary } from "@/lib/contracts/order";
import type { Recommendation, RecommendInput } from "@/lib/contracts/recommendation";
import type { Shortlist } from "@/lib/contracts/shortlist";
import { buy, BUYER, press } from "../support/buyer";
import { MCP_HEADERS, rpc } from "../support/http";

/** Plain HTTP, since the SDK's client costs more to run than the server that it would be measuring. */
export async function callTool<Result>(url: string, name: string, args: object) {
  const response = await fetch(`${url}/mcp`, {
    method: "POST",
    headers: MCP_HEADERS,
    body: rpc("tools/call", { name, arguments: args }),
  });
  const text = await response.text();
  const result = response.ok ? JSON.parse(text).result : undefined;
  if (!result || result.isError) throw new Error(`${name}: HTTP ${response.status} ${text.slice(0, 200)}`);
  return result.structuredContent as Result;
}

/** Two searches, a detail, a comparison and a shortlist; with `buys`, a paid test order too. Gives the requests made. */
export async function shopperVisit(url: string, wish: RecommendInput, buys: boolean) {
  // A buyer says where it goes, or they could pick a gift that is not sent there.
  const country = wish.recipient?.country ?? BUYER.country;
  const request = buys ? { ...wish, recipient: { ...wish.recipient, country } } : wish;
  const { items } = await callTool<Recommendation>(url, "recommend_gifts", request);
  const ids = items.map(({ id }) => id);
  await callTool(url, "recommend_gifts", { ...request, excludeIds: ids });
  if (items.length < 2) return 2;

  const { id: giftId, variantId } = items[0]!;
  await callTool(url, "get_gift", { giftId });
  await callTool(url, "compare_gifts", { giftIds: ids.slice(0, 3) });
  const { sessionId } = await callTool<Shortlist>(url, "update_shortlist", { add: [{ giftId, variantId }] });
  if (!buys) return 5;

  const order = { giftId, variantId, sessionId, deliveryEmail: "sam@recipient.test" };
  const { orderId, checkoutUrl } = await callTool<OrderSummary>(url, "create_gift_order", order);
  const submitted = await buy(checkoutUrl, { country });
  // When an import changes the price under a buyer, the page shows the new one to be confirmed.
  await press(submitted.text.includes("The price has changed") ? await press(submitted, "submit") : submitted, "pay");
  const { status } = await callTool<OrderSummary>(url, "get_order_status", { orderId });
  if (status !== "paid") throw new Error(`An order ended ${status}`);
  return 12;
}
