import { json } from "node:stream/consumers";
import { serveOnLoopback } from "./loopback";

export interface ReceivedRequest {
  model: string;
  messages: { role: string; content: string; tool_call_id?: string; tool_calls?: { id: string }[] }[];
  tools?: { function: { name: string; description: string; parameters: object } }[];
  tool_choice?: string;
  /** These two are sent to the Responses API. */
  input?: Record<string, unknown>[];
  store?: boolean;
}

/** Words, tool calls (`arguments` as text is sent as it is), a raw HTTP answer, or no answer ever. */
export type ScriptedReply =
  | { text?: string; calls?: { name: string; arguments: object | string }[] }
  | { status: number; body?: string }
  | { silent: true };

type Script = (request: ReceivedRequest, index: number) => ScriptedReply;

const KEY = "test-key";

/** Speaks Chat Completions and Responses on loopback. A list is played in order, and its last reply repeats. The caller closes it. */
export async function startModelServer(script: Script | ScriptedReply[]) {
  const next: Script = Array.isArray(script) ? (_, index) => script[index] ?? script.at(-1)! : script;
  const requests: ReceivedRequest[] = [];

  const server = await serveOnLoopback(async (request, response) => {
    const send = (status: number, body: string) =>
      response.writeHead(status, { "content-type": "application/json", "retry-after-ms": "1" }).end(body);
    const isResponses = request.url === "/v1/responses";
    if (!isResponses && request.url !== "/v1/chat/completions") return send(404, "{}");
    if (request.headers.authorization !== `Bearer ${KEY}`) return send(401, "{}");

    const received = (await json(request)) as ReceivedRequest;
    const index = requests.push(received) - 1;
    const reply = next(received, index);
    if ("silent" in reply) return;
    if ("status" in reply) return send(reply.status, reply.body ?? "{}");
    const calls = reply.calls?.map(({ name, arguments: args }, position) => ({
      id: `call_${index}_${position}`,
      type: "function",
      function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
    }));
    if (isResponses) {
      const output = [
        { type: "reasoning", id: `rs_${index}`, summary: [], encrypted_content: "sealed" },
        ...(calls ?? []).map(({ id, function: call }) => ({
          type: "function_call",
          id: `fc_${id}`,
          call_id: id,
          ...call,
        })),
        ...(reply.text
          ? [{ type: "message", role: "assistant", content: [{ type: "output_text", text: reply.text }] }]
          : []),
      ];
      return send(200, JSON.stringify({ object: "response", status: "completed", output }));
    }
    const message = { role: "assistant", content: reply.text ?? null, tool_calls: calls };
    send(200, JSON.stringify({ choices: [{ index: 0, message, finish_reason: calls ? "tool_calls" : "stop" }] }));
  });

  const settings = { apiKey: KEY, model: "scripted-model", baseUrl: `${server.url}/v1` };
  const variables = { OPENAI_API_KEY: KEY, OPENAI_MODEL: settings.model, OPENAI_BASE_URL: settings.baseUrl };
  return { settings, variables, requests, close: server.close };
}
