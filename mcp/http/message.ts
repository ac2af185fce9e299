import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { MAX_BODY_BYTES, readBodyText } from "@/lib/platform/request-body";
import { refusal } from "./refusal";

const MAX_DEPTH = 32;
const MAX_BATCH = 20;

/** The request's JSON-RPC message, or the refusal of one that is too large, too deep or no JSON. */
export async function readMessage(request: Request): Promise<{ message: unknown } | Response> {
  const text = await readBodyText(request);
  if (text === undefined) return refusal(413, `The request is too large. Send at most ${MAX_BODY_BYTES / 1024} kB.`);

  let message: unknown;
  try {
    message = JSON.parse(text);
  } catch {
    return refusal(400, "Parse error: the body is not valid JSON. Send one JSON-RPC message.", ErrorCode.ParseError);
  }
  if (isDeeperThan(message, MAX_DEPTH)) {
    return refusal(400, `The JSON is nested too deeply. Use at most ${MAX_DEPTH} levels.`, ErrorCode.InvalidRequest);
  }
  if (Array.isArray(message) && (message.length === 0 || message.length > MAX_BATCH)) {
    return refusal(400, `A batch must hold 1 to ${MAX_BATCH} messages.`, ErrorCode.InvalidRequest);
  }
  return { message };
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}
