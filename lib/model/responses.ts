import type OpenAI from "openai";
import { type Answer, answerOf, type ModelMessage, type ModelRequest } from "./request";

type Item = OpenAI.Responses.ResponseInputItem;

/** A reasoning model needs its own items back, reasoning included, beside the results of its calls. */
const outputs = new WeakMap<ModelMessage, Item[]>();

/** Undefined where the server is no such server. */
export async function askResponses(client: OpenAI, model: string, request: ModelRequest): Promise<Answer | undefined> {
  const { messages, tools = [], toolChoice, format, maxTokens, signal } = request;
  // Strict functions may have no optional arguments.
  const functions = tools.map(
    ({ name, description, inputSchema }) =>
      ({ type: "function", name, description, parameters: inputSchema, strict: false }) as const,
  );
  const response: Partial<OpenAI.Responses.Response> | undefined = await client.responses.create(
    {
      model,
      input: messages.flatMap((message) => outputs.get(message) ?? itemsOf(message)),
      max_output_tokens: maxTokens,
      // Shoppers describe people, so OpenAI is asked to keep nothing.
      store: false,
      ...(tools.length > 0 && { tools: functions, tool_choice: toolChoice }),
      ...(format && { text: { format: { type: "json_schema", ...format, strict: true } } }),
    },
    { signal },
  );
  const output = response?.output;
  if (!Array.isArray(output)) return undefined;
  const parts = output.flatMap((item) => (item.type === "message" ? item.content : []));
  const calls = output.flatMap((item) =>
    item.type === "function_call" ? { id: item.call_id, name: item.name, arguments: item.arguments } : [],
  );
  const answer = answerOf(parts.map((part) => (part.type === "refusal" ? part.refusal : part.text)).join(""), calls);
  // Nothing is stored, so reasoning can go back only where it came whole, in its encrypted form.
  if (output.some((item) => item.type === "reasoning" && item.encrypted_content))
    outputs.set(answer.message, output as Item[]);
  return answer;
}

function itemsOf(message: ModelMessage): Item[] {
  const text = typeof message.content === "string" ? message.content : "";
  if (message.role === "tool") return [{ type: "function_call_output", call_id: message.tool_call_id, output: text }];
  if (message.role === "assistant") {
    const calls = (message.tool_calls ?? []).flatMap((call): Item[] =>
      "function" in call ? [{ type: "function_call", call_id: call.id, ...call.function }] : [],
    );
    return text ? [{ role: "assistant", content: text }, ...calls] : calls;
  }
  if (message.role !== "user") return [{ role: "system", content: text }];
  if (typeof message.content === "string") return [{ role: "user", content: text }];
  const content = message.content.flatMap((part): OpenAI.Responses.ResponseInputContent[] => {
    if (part.type === "image_url") return [{ type: "input_image", image_url: part.image_url.url, detail: "low" }];
    return part.type === "text" ? [{ type: "input_text", text: part.text }] : [];
  });
  return [{ role: "user", content }];
}
