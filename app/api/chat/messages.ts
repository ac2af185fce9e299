import type { Storefront } from "@/lib/catalog/storefront";
import type { ChatInput, PastEvent } from "@/lib/contracts/chat";
import type { ModelMessage } from "@/lib/model/client";
import { todayIn } from "@/lib/shop/calendar";
import { manifestOf } from "@/mcp/manifest";
import { lines } from "@/mcp/text/lines";

/** Anyone may write to this page, so what one message can cost is bounded. */
const MOST_HISTORY_CHARACTERS = 24_000;

export function openingMessages(input: ChatInput, storefront: Storefront, locale: string): ModelMessage[] {
  const { message, history, widgetContext, sessionId } = input;
  const fromWidget = lines(widgetContext, sessionId && `The shopper's sessionId is ${JSON.stringify(sessionId)}.`);
  return [
    { role: "system", content: systemPrompt(storefront, locale, input.finder !== undefined) },
    ...recent(history).flatMap(asMessages),
    // It comes from the browser, so it speaks with the shopper's authority and no more.
    ...(fromWidget
      ? [{ role: "user" as const, content: `[From the page, not typed by the shopper]\n${fromWidget}` }]
      : []),
    { role: "user", content: message },
  ];
}

function systemPrompt(storefront: Storefront, locale: string, isFinder: boolean): string {
  return lines(
    manifestOf(storefront).instructions,
    "You are the assistant on this shop's page. Help with gifts from this shop, and politely decline anything else.",
    "The page shows gifts, comparisons, shortlists and orders itself. Do not repeat them or their links.",
    "Answer in one to three sentences of plain text, without Markdown.",
    isFinder &&
      "The shopper cannot reply and sees only the cards, so ask nothing: call search_gifts, then recommend_gifts with your picks.",
    `Today is ${todayIn(storefront.settings.timeZone)}. The page's locale is ${locale}.`,
  );
}

/** The latest whole turns that fit. */
function recent(history: PastEvent[]): PastEvent[] {
  let size = 0;
  let start = history.length;
  for (const [index, event] of [...history.entries()].reverse()) {
    size += JSON.stringify(event).length;
    if (size > MOST_HISTORY_CHARACTERS) break;
    if (event.kind === "shopper") start = index;
  }
  return history.slice(start);
}

function asMessages(event: PastEvent, index: number): ModelMessage[] {
  if (event.kind !== "call") return [{ role: event.kind === "shopper" ? "user" : "assistant", content: event.text }];
  const id = `past_${index}`;
  const call = { name: event.name, arguments: JSON.stringify(event.arguments) };
  return [
    { role: "assistant", content: "", tool_calls: [{ id, type: "function", function: call }] },
    { role: "tool", tool_call_id: id, content: event.text },
  ];
}
