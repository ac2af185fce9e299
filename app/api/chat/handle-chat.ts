import { Readable } from "node:stream";
import { type ChatEvent, type ChatInput, chatInput } from "@/lib/contracts/chat";
import { isUserError } from "@/lib/contracts/errors";
import { describeIssues } from "@/lib/contracts/issues";
import { createModel } from "@/lib/model/client";
import { modelSettingsOf } from "@/lib/model/settings";
import { clientAddress } from "@/lib/platform/client-address";
import { logFault } from "@/lib/platform/log";
import { readBodyText } from "@/lib/platform/request-body";
import type { Services } from "@/lib/services/services";
import { refuseStranger } from "@/mcp/http/guard";
import { refusal } from "@/mcp/http/refusal";
import { converse, type Turn } from "./converse";

/** The preview page's model mode. Events are streamed, so that cards show while the model is still writing. */
export async function handleChatRequest(request: Request, services: Services): Promise<Response> {
  const settings = modelSettingsOf(services.env);
  if (!settings) return refusal(404, "No model is set up. Set OPENAI_API_KEY and OPENAI_MODEL, and restart.");
  const input = refuseStranger(request, services.env) ?? (await readInput(request));
  if (input instanceof Response) return input;

  const model = createModel({ ...settings, retries: 1 });
  const events = answer(input, { model, services, address: clientAddress(request), signal: request.signal });
  const body = Readable.from(events).map((event) => Buffer.from(`${JSON.stringify(event)}\n`));
  return new Response(Readable.toWeb(body) as ReadableStream, {
    headers: { "content-type": "application/x-ndjson", "cache-control": "no-store, no-transform" },
  });
}

async function readInput(request: Request): Promise<ChatInput | Response> {
  const body = await readBodyText(request);
  if (body === undefined) return refusal(413, "The conversation is too long. Start a new one.");
  try {
    const parsed = chatInput.safeParse(JSON.parse(body));
    return parsed.success ? parsed.data : refusal(400, describeIssues(parsed.error));
  } catch {
    return refusal(400, 'The body is not JSON. Send an object such as {"message": "A gift for a gardener"}.');
  }
}

async function* answer(input: ChatInput, turn: Turn): AsyncGenerator<ChatEvent> {
  const { limits, log } = turn.services;
  try {
    if ((await limits.secondsToWait("chat", turn.address)) > 0) yield { kind: "unavailable", why: "busy" };
    else if ((await limits.secondsToWait("model", "shop")) > 0) yield { kind: "unavailable", why: "daily" };
    else yield* converse(input, turn);
  } catch (error) {
    if (turn.signal.aborted) return;
    const reference = logFault(log, error, "chat");
    yield {
      kind: "unavailable",
      why: "failed",
      detail: isUserError(error) ? error.message : `Reference ${reference}.`,
    };
  }
}
