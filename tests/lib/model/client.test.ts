import { expect, onTestFinished, test } from "vitest";
import { apiAt, createModel, type ModelSettings } from "@/lib/model/client";
import { type ScriptedReply, startModelServer } from "@/tests/support/model-server";

const messages = [{ role: "user" as const, content: "A gift for a gardener" }];

async function modelThat(replies: ScriptedReply[], settings: Partial<ModelSettings> = {}) {
  const server = await startModelServer(replies);
  onTestFinished(server.close);
  return { model: createModel({ ...server.settings, ...settings }), requests: server.requests };
}

test("tools go out as functions, and their calls come back parsed", async () => {
  const { model, requests } = await modelThat([{ calls: [{ name: "find", arguments: { segments: ["tea"] } }] }]);
  const reply = await model.reply({ messages, tools: [{ name: "find", inputSchema: { type: "object" } }] });
  expect(reply.toolCalls).toMatchObject([{ name: "find", arguments: { segments: ["tea"] } }]);
  expect(requests).toMatchObject([
    { messages, tools: [{ function: { name: "find", parameters: { type: "object" } } }] },
  ]);
});

test.each(['{"segments": [', "[1]", "null"])("arguments written as %s are reported, not thrown", async (written) => {
  const { model } = await modelThat([{ calls: [{ name: "find", arguments: written }] }]);
  expect((await model.reply({ messages })).toolCalls).toMatchObject([{ name: "find", arguments: undefined }]);
});

test("a busy server is tried again", async () => {
  const { model } = await modelThat([{ status: 429 }, { status: 503 }, { text: "Hello" }]);
  expect((await model.reply({ messages })).text).toBe("Hello");
});

test.each<[ScriptedReply, Partial<ModelSettings>, RegExp]>([
  [{ text: "Hello" }, { apiKey: "wrong" }, /OPENAI_API_KEY/],
  [{ status: 404 }, {}, /"scripted-model".*OPENAI_MODEL/],
  [{ status: 400 }, {}, /can call tools/],
  [{ status: 429 }, {}, /rate limit/],
  [{ status: 200, body: '{"output": [' }, {}, /OPENAI_BASE_URL/],
  [{ status: 500 }, {}, /500.*later/],
  [{ status: 200, body: "<html>" }, {}, /OPENAI_BASE_URL/],
  [{ status: 200, body: "{}" }, {}, /OPENAI_BASE_URL/],
  [{ silent: true }, { timeoutMs: 50, retries: 0 }, /in time/],
])("the answer %j with %j names what to mend", async (reply, settings, advice) => {
  for (const api of ["chatCompletions", "responses"] as const) {
    const { model } = await modelThat([reply], { ...settings, api });
    await expect(model.reply({ messages })).rejects.toThrow(advice);
  }
});

test("OpenAI's own address gets the Responses API, and any other Chat Completions", () => {
  const addresses = [
    undefined,
    "https://eu.api.openai.com/v1",
    "http://localhost:11434/v1",
    "https://api.openai.com.example/v1",
  ];
  expect(addresses.map((each) => apiAt(each))).toEqual([
    "responses",
    "responses",
    "chatCompletions",
    "chatCompletions",
  ]);
});

test("through Responses, a call's result goes back with the model's reasoning, and nothing is stored", async () => {
  const calls = [{ name: "find", arguments: { segments: ["tea"] } }];
  const { model, requests } = await modelThat([{ calls }, { text: "Try the teapot." }], { api: "responses" });
  const tools = [{ name: "find", inputSchema: { type: "object" } }];
  const { message, toolCalls } = await model.reply({ messages, tools });
  expect(toolCalls).toMatchObject(calls);

  const result = { role: "tool" as const, tool_call_id: toolCalls[0]!.id, content: "A teapot" };
  expect((await model.reply({ messages: [...messages, message, result], tools })).text).toBe("Try the teapot.");
  expect(requests[1]).toMatchObject({
    store: false,
    tools: [{ type: "function", name: "find", strict: false }],
    input: [
      { role: "user" },
      { type: "reasoning", encrypted_content: "sealed" },
      { type: "function_call", call_id: "call_0_0" },
      { type: "function_call_output", call_id: "call_0_0", output: "A teapot" },
    ],
  });
});
