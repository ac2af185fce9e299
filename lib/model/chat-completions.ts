import type OpenAI from "openai";
import { type Answer, answerOf, type ModelRequest } from "./request";

/** Undefined where the server is no such server. A compatible one may leave out anything. */
export async function askChatCompletions(
  client: OpenAI,
  model: string,
  request: ModelRequest,
): Promise<Answer | undefined> {
  const { messages, tools = [], toolChoice, format, maxTokens, signal } = request;
  const functions = tools.map(
    ({ name, description, inputSchema }) =>
      ({ type: "function", function: { name, description, parameters: inputSchema } }) as const,
  );
  const completion: Partial<OpenAI.ChatCompletion> | undefined = await client.chat.completions.create(
    {
      model,
      messages,
      max_completion_tokens: maxTokens,
      ...(tools.length > 0 && { tools: functions, tool_choice: toolChoice }),
      ...(format && { response_format: { type: "json_schema", json_schema: { ...format, strict: true } } }),
    },
    { signal },
  );
  const message = completion?.choices?.[0]?.message;
  if (!message) return undefined;
  const calls = (message.tool_calls ?? []).flatMap((call) =>
    "function" in call ? { id: call.id, ...call.function } : [],
  );
  return answerOf([message.content, message.refusal].find((words) => typeof words === "string") ?? "", calls);
}
