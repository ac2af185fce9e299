import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { connect } from "@/components/bridge/connect";

type Message = Record<string, unknown>;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A frame whose parent is played by the test. */
function openFrame(openai?: Message) {
  const sent: Message[] = [];
  const parent = { postMessage: (message: Message) => sent.push(message) };
  const frame = Object.assign(new EventTarget(), { parent, openai });
  const bridge = connect(frame as unknown as Window);
  async function receive(message: Message, source: unknown = parent) {
    frame.dispatchEvent(Object.assign(new Event("message"), { source, data: { jsonrpc: "2.0", ...message } }));
    await vi.advanceTimersByTimeAsync(0);
  }
  const shakeHands = (hostCapabilities: Message) => receive({ id: sent[0]!.id, result: { hostCapabilities } });
  return { frame, bridge, sent, receive, shakeHands };
}

test("only the parent frame is listened to", async () => {
  const { bridge, receive } = openFrame();
  await receive({ method: "ui/notifications/tool-result", params: { structuredContent: {} } }, {});
  expect(bridge.host.get().result).toBeUndefined();
});

test("a host's request is answered, and never taken for the reply with the same id", async () => {
  const { bridge, sent, receive } = openFrame();
  const { id } = sent[0]!;
  await receive({ id, method: "ping" });
  await receive({ id, method: "tools/list" });
  expect(sent.slice(1)).toMatchObject([
    { id, result: {} },
    { id, error: { code: -32601 } },
  ]);
  expect(bridge.can("callTool")).toBe(false);
});

test("with both bridges, an action goes once: over MCP Apps once that has answered", async () => {
  const sendFollowUpMessage = vi.fn();
  const { bridge, sent, shakeHands } = openFrame({ sendFollowUpMessage });
  await bridge.say("before");
  await shakeHands({ message: {} });
  void bridge.say("after");
  expect(sendFollowUpMessage.mock.calls).toEqual([[{ prompt: "before" }]]);
  expect(sent.filter(({ method }) => method === "ui/message")).toMatchObject([
    { params: { content: [{ text: "after" }] } },
  ]);
});

test("a host that lists its abilities without tool calls is not sent any", async () => {
  const { bridge, shakeHands } = openFrame();
  await shakeHands({ message: {} });
  expect([bridge.can("callTool"), bridge.can("say")]).toEqual([false, true]);
});

test("view state goes to window.openai where MCP Apps keeps none", async () => {
  const setWidgetState = vi.fn();
  const { bridge, shakeHands } = openFrame({ setWidgetState });
  await shakeHands({ updateModelContext: {} });
  bridge.remember({ forModel: "text", viewState: { step: 1 } });
  expect(setWidgetState.mock.calls).toMatchObject([[{ privateContent: { step: 1 } }]]);
});

test("a host that never answers counts as refusing", async () => {
  const { bridge, shakeHands } = openFrame();
  await shakeHands({ openLinks: {} });
  const opened = bridge.openLink("https://shop.example");
  await vi.runAllTimersAsync();
  expect(await opened).toBe(false);
});

test("a result that is filled in with no event is found, and is not news when sent again", async () => {
  const openai: Message = { toolOutput: null };
  const { frame, bridge } = openFrame(openai);
  openai.toolOutput = { items: [] };
  await vi.runOnlyPendingTimersAsync();
  const found = bridge.host.get();
  expect(found.result).toEqual({ structuredContent: { items: [] } });
  frame.dispatchEvent(new CustomEvent("openai:set_globals", { detail: { globals: structuredClone(openai) } }));
  expect(bridge.host.get()).toBe(found);
});
