import OpenAI, { APIConnectionError, APIConnectionTimeoutError, APIError } from "openai";
import { UserError } from "@/lib/contracts/errors";
import { quote } from "@/lib/contracts/text";

export type ModelMessage = OpenAI.ChatCompletionMessageParam;

export interface ModelSettings {
  apiKey: string;
  model: string;
  /** Any server that speaks Chat Completions. OpenAI's own unless given. */
  baseUrl?: string;
  /** For each attempt. */
  timeoutMs?: number;
  /** Further attempts after a time-out, a lost connection, or a 408, 409, 429 or 5xx answer. */
  retries?: number;
}

/** A tool as MCP lists it. */
export interface ModelTool {
  name: string;
  description?: string;
  inputSchema: Record<string, unknown>;
}

export interface ModelRequest {
  messages: ModelMessage[];
  tools?: ModelTool[];
  /** "none" makes it answer in words. */
  toolChoice?: "auto" | "none";
  /** Of the reply, its reasoning included. */
  maxTokens?: number;
  signal?: AbortSignal;
}

export interface ModelToolCall {
  id: string;
  name: string;
  /** Undefined where the model wrote something other than a JSON object. */
  arguments: Record<string, unknown> | undefined;
}

export interface ModelReply {
  text: string;
  toolCalls: ModelToolCall[];
  /** The reply as it goes into the next request's `messages`. */
  message: ModelMessage;
}

export interface Model {
  /** Fails with a `UserError` for whoever set the model up. It never holds the key or the server's own words. */
  reply(request: ModelRequest): Promise<ModelReply>;
}

const OPENAI_URL = "https://api.openai.com/v1";

export function createModel(settings: ModelSettings): Model {
  const { apiKey, model, baseUrl = OPENAI_URL, timeoutMs = 45_000, retries = 2 } = settings;
  const client = new OpenAI({ apiKey, baseURL: baseUrl, timeout: timeoutMs, maxRetries: retries, logLevel: "off" });
  return {
    async reply({ messages, tools = [], toolChoice, maxTokens, signal }) {
      const offer = tools.length > 0 && { tools: tools.map(asFunction), tool_choice: toolChoice };
      const completion = await client.chat.completions
        .create({ model, messages, max_completion_tokens: maxTokens, ...offer }, { signal })
        .catch((error: unknown) => Promise.reject(signal?.aborted ? error : explain(error, model)));
      return readReply(completion);
    },
  };
}

function asFunction({ name, description, inputSchema }: ModelTool): OpenAI.ChatCompletionTool {
  return { type: "function", function: { name, description, parameters: inputSchema } };
}

/** A compatible server may leave out anything, or be no such server at all. */
function readReply(completion: Partial<OpenAI.ChatCompletion> | undefined): ModelReply {
  const message = completion?.choices?.[0]?.message;
  if (!message) throw notChatCompletions();
  const calls = (message.tool_calls ?? []).filter((call) => "function" in call);
  const text = [message.content, message.refusal].find((words) => typeof words === "string") ?? "";
  return {
    text,
    toolCalls: calls.map(({ id, function: call }) => ({ id, name: call.name, arguments: objectIn(call.arguments) })),
    message: { role: "assistant", content: text, ...(calls.length > 0 && { tool_calls: calls }) },
  };
}

function objectIn(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json || "{}");
    return typeof value === "object" && value !== null && !Array.isArray(value) ? { ...value } : undefined;
  } catch {
    return undefined;
  }
}

function explain(error: unknown, model: string): UserError {
  if (error instanceof APIConnectionTimeoutError)
    return new UserError("The model did not answer in time.", "Try again, or set OPENAI_MODEL to a faster one.");
  if (error instanceof APIConnectionError)
    return new UserError("The model's server cannot be reached.", "Check OPENAI_BASE_URL and the network.");
  if (!(error instanceof APIError)) return notChatCompletions();
  const answered = `The model's server answered ${String(error.status)}`;
  if (error.status === 401 || error.status === 403)
    return new UserError(`${answered}: it refuses the key.`, "Check OPENAI_API_KEY.");
  if (error.status === 404)
    return new UserError(`${answered} for the model ${quote(model)}.`, "Check OPENAI_MODEL and OPENAI_BASE_URL.");
  if (error.status === 429)
    return new UserError(`${answered}: its rate limit or the account's quota is reached.`, "Try again later.");
  return error.status >= 500
    ? new UserError(`${answered}.`, "Try again later.")
    : new UserError(`${answered}.`, "Check that OPENAI_MODEL names a chat model that can call tools.");
}

function notChatCompletions(): UserError {
  return new UserError(
    "The model's server did not answer as the Chat Completions API does.",
    "Check OPENAI_BASE_URL, which usually ends in /v1.",
  );
}
