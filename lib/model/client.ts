import OpenAI from "openai";
import { askChatCompletions } from "./chat-completions";
import { explain, notAModel } from "./failures";
import type { ModelMessage, ModelRequest } from "./request";
import { askResponses } from "./responses";

export type { ModelMessage, ModelTool } from "./request";

export interface ModelSettings {
  apiKey: string;
  model: string;
  /** OpenAI's own unless given. */
  baseUrl?: string;
  /** OpenAI's newest models call tools only through Responses, while most other servers have only Chat Completions. */
  api?: keyof typeof APIS;
  /** For each attempt. */
  timeoutMs?: number;
  /** Further attempts after a time-out, a lost connection, or a 408, 409, 429 or 5xx answer. */
  retries?: number;
}

export interface ModelToolCall {
  id: string;
  name: string;
  /** Undefined where the model wrote something other than a JSON object. */
  arguments: Record<string, unknown> | undefined;
}

export interface ModelReply {
  text: string;
  /** The text as a JSON object, where a `format` was asked for and it is one. */
  json: Record<string, unknown> | undefined;
  toolCalls: ModelToolCall[];
  /** The reply as it goes into the next request's `messages`. */
  message: ModelMessage;
}

export interface Model {
  /** Fails with a `UserError` for whoever set the model up. It never holds the key or the server's own words. */
  reply(request: ModelRequest): Promise<ModelReply>;
}

const OPENAI_URL = "https://api.openai.com/v1";
const APIS = { responses: askResponses, chatCompletions: askChatCompletions };

export function apiAt(baseUrl = OPENAI_URL): keyof typeof APIS {
  return /(?:^|\.)api\.openai\.com$/.test(URL.parse(baseUrl)?.hostname ?? "") ? "responses" : "chatCompletions";
}

export function createModel(settings: ModelSettings): Model {
  const { apiKey, model, baseUrl = OPENAI_URL, api = apiAt(baseUrl), timeoutMs = 45_000, retries = 2 } = settings;
  const client = new OpenAI({ apiKey, baseURL: baseUrl, timeout: timeoutMs, maxRetries: retries, logLevel: "off" });
  return {
    async reply(request) {
      const answer = await APIS[api](client, model, request).catch((error: unknown) =>
        Promise.reject(request.signal?.aborted ? error : explain(error, model)),
      );
      if (!answer) throw notAModel();
      const { text, calls, message } = answer;
      const toolCalls = calls.map((call) => ({ ...call, arguments: objectIn(call.arguments) }));
      return { text, json: request.format && objectIn(text), toolCalls, message };
    },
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
