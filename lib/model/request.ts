import type OpenAI from "openai";

export type ModelMessage = OpenAI.ChatCompletionMessageParam;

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
  /** A JSON Schema that the reply has to follow. */
  format?: { name: string; schema: Record<string, unknown> };
  /** Of the reply, its reasoning included. */
  maxTokens?: number;
  signal?: AbortSignal;
}

/** What either API answers. */
export interface Answer {
  text: string;
  calls: { id: string; name: string; arguments: string }[];
  /** The answer as it goes into the next request's `messages`. */
  message: ModelMessage;
}

export function answerOf(text: string, calls: Answer["calls"]): Answer {
  const toolCalls = calls.map(({ id, ...call }) => ({ id, type: "function", function: call }) as const);
  return {
    text,
    calls,
    message: { role: "assistant", content: text, ...(calls.length > 0 && { tool_calls: toolCalls }) },
  };
}
