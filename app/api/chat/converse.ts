import type { CallResult, ChatEvent, ChatInput } from "@/lib/contracts/chat";
import { canonicalLocale } from "@/lib/contracts/locale";
import { joinExclusions } from "@/lib/contracts/request";
import { clip } from "@/lib/contracts/text";
import type { Model } from "@/lib/model/client";
import type { Services } from "@/lib/services/services";
import { callTool } from "@/mcp/call-tool";
import { listTools } from "@/mcp/tool-list";
import { openingMessages } from "./messages";

/** Requests to the model for one message. In the last it must answer in words. */
const MOST_ROUNDS = 5;
const MOST_CALLS_A_ROUND = 4;
const MOST_TOKENS = 4_000;
const FINDER_TOOLS = ["search_gifts", "recommend_gifts"];

export interface Turn {
  model: Model;
  services: Services;
  address: string;
  signal: AbortSignal;
}

/** A model answers one message, with the tools and instructions that the connector gives any host. */
export async function* converse(input: ChatInput, turn: Turn): AsyncGenerator<ChatEvent> {
  const { model, services, address, signal } = turn;
  const storefront = await services.storefront();
  const locale = canonicalLocale(input.locale) ?? storefront.language;
  const { finder } = input;
  const tools = listTools(storefront, { widgets: false }).filter(({ name }) => !finder || FINDER_TOOLS.includes(name));
  const messages = openingMessages(input, storefront, locale);

  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const toolChoice = round < MOST_ROUNDS ? "auto" : "none";
    const reply = await model.reply({ messages, tools, toolChoice, maxTokens: MOST_TOKENS, signal });
    if (reply.text.trim()) yield { kind: "assistant", text: clip(reply.text.trim(), 4_000) };
    if (reply.toolCalls.length === 0 || toolChoice === "none") return;

    messages.push(reply.message);
    for (const [position, { id, name, arguments: given }] of reply.toolCalls.entries()) {
      const args = given && finder ? keeping(finder, given) : given;
      const started = performance.now();
      const result =
        finder && !FINDER_TOOLS.includes(name)
          ? notRun(`Use only ${FINDER_TOOLS.join(" and ")}.`)
          : args && position < MOST_CALLS_A_ROUND
            ? await callTool({ name, arguments: args, _meta: { "openai/locale": locale } }, services, address)
            : notRun(args ? `Make at most ${MOST_CALLS_A_ROUND} calls at once.` : "Send one JSON object as arguments.");
      messages.push({ role: "tool", tool_call_id: id, content: result.content.map(({ text }) => text).join("\n") });
      yield { kind: "call", call: { name, arguments: args ?? {}, result }, ms: performance.now() - started };
      // The finder shows cards and no words.
      if (finder && name === "recommend_gifts" && !result.isError) return;
    }
  }
}

function keeping(kept: NonNullable<ChatInput["finder"]>, args: Record<string, unknown>): Record<string, unknown> {
  const listOf = (given: unknown): string[] => [given ?? []].flat().map(String).filter(Boolean);
  const exclusions = joinExclusions(kept, { avoid: listOf(args.avoid), alreadyHas: listOf(args.alreadyHas) });
  const recipient = { age: kept.age, ...(typeof args.recipient === "object" && args.recipient) };
  return { ...args, ...exclusions, ...(kept.age !== undefined && { recipient }) };
}

function notRun(advice: string): CallResult {
  return { content: [{ type: "text", text: `The call was not run. ${advice}` }], isError: true };
}
