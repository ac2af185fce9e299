import type { Translate } from "@/lib/i18n/translator";

const INTENTS = ["detail", "similar", "save", "order"] as const;

/** What a widget asks for in chat when it cannot do it itself. */
export interface ChatRequest {
  intent: (typeof INTENTS)[number];
  giftId: string;
  variantId?: string;
}

/** The shopper seems to say this, so it holds our words and ids, and none of the catalog's text. */
export function writeChatRequest({ intent, giftId, variantId }: ChatRequest, t: Translate<"widgets">): string {
  const request = t(`chat_${intent}`, { id: JSON.stringify(giftId) });
  return variantId === undefined ? request : `${request} ${t("chat_variant", { id: JSON.stringify(variantId) })}`;
}

/** The reverse, for a host that has no model to read the sentence. */
export function readChatRequest(message: string, t: Translate<"widgets">): ChatRequest | undefined {
  const quoted = message.match(/"(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4})*"/gu) ?? [];
  const [giftId, variantId] = quoted.map((id) => JSON.parse(id) as string);
  if (giftId === undefined) return undefined;
  return INTENTS.map((intent) => ({ intent, giftId, variantId })).find(
    (request) => writeChatRequest(request, t) === message,
  );
}
