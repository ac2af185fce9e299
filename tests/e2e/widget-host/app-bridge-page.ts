// Runs in the browser: the MCP Apps project's own host, which checks every message against the specification.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { MountOptions } from "./types";

// What the frame's `window.openai` asks for, in a test of that bridge.
window.addEventListener("message", async ({ data, ports: [port] }) => {
  if (!port) return;
  const [name, value] = data.action;
  port.postMessage(await window.hostAction(name, value).catch(({ message }) => new Error(message)));
});

let lastBridge: AppBridge | undefined;

/** Takes away the last widget, with its frame and its bridge, and fetches the next. */
async function startAfresh(address: string) {
  await lastBridge?.close();
  const last = document.querySelector("iframe")!;
  const frame = last.cloneNode() as HTMLIFrameElement;
  frame.removeAttribute("srcdoc");
  last.replaceWith(frame);
  return { frame, html: await (await fetch(address)).text() };
}

window.mountAfterScript = async ({ address, script }) => {
  const { frame, html } = await startAfresh(address);
  const srcdoc = html.replace("<head>", () => `<head><script>${script}</script>`);
  await new Promise((onload) => Object.assign(frame, { onload, srcdoc }));
};

window.mountInAppBridge = async ({ address, context, viewState, passive }: MountOptions) => {
  const { frame, html } = await startAfresh(address);
  const act = window.hostAction;
  const capabilities = { serverTools: {}, openLinks: {}, message: {}, updateModelContext: {}, viewState: {} };
  const availableDisplayModes = passive ? ["inline" as const] : ["inline" as const, "fullscreen" as const];
  const bridge = new AppBridge(null, { name: "test-host", version: "1" }, passive ? {} : capabilities, {
    hostContext: { availableDisplayModes, viewState: (viewState as never) ?? null, ...context },
  });
  lastBridge = bridge;

  bridge.onsizechange = ({ height }) => void act("height", height);
  if (!passive) {
    bridge.oncalltool = (params) => act("tool", params) as never;
    bridge.onmessage = ({ content }) => act("message", content[0]?.type === "text" && content[0].text);
    bridge.onopenlink = ({ url }) => act("link", url);
    bridge.onrequestdisplaymode = ({ mode }) => act("mode", mode) as never;
    bridge.onupdatemodelcontext = ({ content }) => act("model", content?.[0]?.type === "text" && content[0].text);
    bridge.onsetviewstate = ({ state }) => act("state", state);
  }
  window.hostControls = {
    input: (args) => bridge.sendToolInput({ arguments: args }),
    result: (result) => bridge.sendToolResult({ content: [], ...result }),
    cancel: () => bridge.sendToolCancelled({}),
    context: (change) => bridge.sendHostContextChange(change),
  };

  const initialized = new Promise((resolve) => (bridge.oninitialized = resolve));
  await bridge.connect(new PostMessageTransport(frame.contentWindow!, frame.contentWindow!));
  frame.srcdoc = html;
  await initialized;
};
