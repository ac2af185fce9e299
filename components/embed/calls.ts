import { text } from "@/components/bridge/readers";
import { readRefusal } from "@/components/bridge/refusal";
import { request } from "@/components/bridge/results";
import { type Fields, PICK_GIFTS } from "@/components/bridge/types";
import { askModel } from "@/components/host/ask-model";
import { callTool, textOf } from "@/components/host/connector";
import type { CallResult } from "@/lib/contracts/chat";
import { keepSession, recallSession } from "./memory";

/** Less than a widget waits for a tool. */
const MODEL_TIMEOUT_MS = 28_000;
const SESSION_TOOLS = ["start_gift_session", "save_gift", "update_shortlist", "create_gift_order"];

/** A call of the finder's widget, in the browser's one session. */
export async function callForFinder(name: string, args: Fields, locale: string): Promise<CallResult> {
  if (name === PICK_GIFTS) return pickGifts(args, locale);
  if (!SESSION_TOOLS.includes(name)) return callTool(name, args, locale);
  const result = await callTool(name, { ...args, sessionId: recallSession() ?? args.sessionId }, locale);
  const sessionId = result.structuredContent?.sessionId;
  if (sessionId) keepSession(text(sessionId));
  else if (result.isError && readRefusal(textOf(result))?.code === "unknown_session") keepSession(undefined);
  return result;
}

async function pickGifts(args: Fields, locale: string): Promise<CallResult> {
  const { avoid, alreadyHas, recipient } = request(args);
  const finder = { avoid, alreadyHas, age: recipient?.age };
  const input = { message: text(args.description), history: [], locale, finder };
  for await (const event of askModel(input, AbortSignal.timeout(MODEL_TIMEOUT_MS))) {
    if (event.kind === "call" && event.call.name === "recommend_gifts" && !event.call.result.isError)
      return event.call.result;
  }
  throw new Error("The model picked no gifts");
}
