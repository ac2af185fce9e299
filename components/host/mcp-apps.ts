import { fields, list, number, object, oneOf, or, text } from "@/components/bridge/readers";
import type { Fields } from "@/components/bridge/types";
import { errorMessage } from "@/lib/contracts/errors";
import type { BridgeSetup, Briefing, HostAbilities, HostBridge } from "./types";

const METHOD_NOT_FOUND = -32601;
const FAILED = -32000;

type Handler = (params: Fields) => unknown;

const fieldsOrEmpty = or<Fields>(fields, {});
const blocks = list(object({ text: or(text, "") }));

/** The host's end of the MCP Apps bridge: JSON-RPC over `postMessage`. */
export function hostMcpApps({ abilities, briefing, send }: BridgeSetup): HostBridge {
  let initialized = false;
  const notify = (name: string, params: Fields): void =>
    send({ jsonrpc: "2.0", method: `ui/notifications/${name}`, params });

  function update({ input, outcome, viewState, ...surroundings }: Partial<Briefing>): void {
    if (!initialized) return;
    if (Object.keys(surroundings).length > 0) notify("host-context-changed", surroundings);
    if (input) notify("tool-input", { arguments: input });
    if (outcome && "result" in outcome) notify("tool-result", outcome.result);
    else if (outcome) notify("tool-cancelled", {});
  }

  const handlers = new Map<unknown, Handler | undefined>(
    Object.entries({
      ...handlersFor(abilities),
      "ui/initialize": () => greeting(abilities, briefing()),
      "ui/notifications/initialized": () => {
        initialized = true;
        update(briefing());
      },
    }),
  );

  async function answer(method: string, params: Fields): Promise<Fields> {
    const handler = handlers.get(method);
    if (!handler) return { error: { code: METHOD_NOT_FOUND, message: "Method not found" } };
    try {
      return { result: (await handler(params)) ?? {} };
    } catch (error) {
      return { error: { code: FAILED, message: errorMessage(error) } };
    }
  }

  return {
    update,
    receive({ jsonrpc, id, method, params }) {
      if (jsonrpc !== "2.0" || typeof method !== "string") return;
      void answer(method, fieldsOrEmpty(params)).then((reply) => id !== undefined && send({ jsonrpc, id, ...reply }));
    },
  };
}

function handlersFor(abilities: HostAbilities): Record<string, Handler | undefined> {
  const { callTool, say, tellModel, saveState, openLink, setDisplayMode, resize } = abilities;
  const words = ({ content }: Fields): string =>
    blocks(content)
      .map((block) => block.text)
      .join("\n");
  return {
    ping: () => ({}),
    "tools/call": callTool && ((params) => callTool(text(params.name), fieldsOrEmpty(params.arguments))),
    "ui/message": say && ((params) => say(words(params))),
    "ui/update-model-context": tellModel && ((params) => tellModel(words(params))),
    "ui/set-view-state": saveState && ((params) => saveState(params.state)),
    "ui/open-link": openLink && ((params) => ({ isError: !openLink(text(params.url)) })),
    "ui/request-display-mode":
      setDisplayMode && ((params) => ({ mode: setDisplayMode(oneOf("inline", "fullscreen")(params.mode)) })),
    "ui/notifications/size-changed": (params) => resize(number(params.height)),
  };
}

function greeting(abilities: HostAbilities, { theme, locale, displayMode, viewState }: Briefing): Fields {
  const availableDisplayModes = abilities.setDisplayMode ? ["inline", "fullscreen"] : ["inline"];
  return {
    protocolVersion: "2026-01-26",
    hostInfo: { name: "GiftGenius", version: "1.0.0" },
    hostCapabilities: {
      ...(abilities.callTool && { serverTools: {} }),
      ...(abilities.say && { message: { text: {} } }),
      ...(abilities.tellModel && { updateModelContext: { text: {} } }),
      ...(abilities.saveState && { viewState: {} }),
      ...(abilities.openLink && { openLinks: {} }),
    },
    hostContext: { theme, locale, displayMode, availableDisplayModes, viewState, platform: "web" },
  };
}
