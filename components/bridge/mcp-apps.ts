import { readHostContext } from "./host-context";
import { type Channel, openChannel } from "./json-rpc";
import { fields, isFields, or } from "./readers";
import type { Store } from "./store";
import type { Abilities, Fields, HostState } from "./types";

const HELLO = {
  protocolVersion: "2026-01-26",
  appInfo: { name: "GiftGenius", version: "1.0.0" },
  appCapabilities: { availableDisplayModes: ["inline", "fullscreen"] },
};

export interface McpAppsHost {
  /** What the host says that it can do. */
  declared: () => Abilities;
  /** What is still worth a try when nothing else offers it: some hosts declare less than they do. */
  undeclared: () => Abilities;
}

const fieldsOrEmpty = or<Fields>(fields, {});

/** Starts the MCP Apps handshake without waiting on it. Until the host answers, it has no abilities. */
export function connectMcpApps(frame: Window, host: Store<HostState>): McpAppsHost {
  let capabilities: Fields | undefined;
  let modes: unknown;

  function takeContext(context: Fields): void {
    modes = context.availableDisplayModes ?? modes;
    host.set(readHostContext({ ...context, safeArea: context.safeAreaInsets }));
  }

  const channel = openChannel(frame, (method, params) => {
    if (method === "ui/notifications/tool-input") host.set({ input: fieldsOrEmpty(params.arguments) });
    if (method === "ui/notifications/tool-result") host.set({ result: params, meta: params._meta });
    if (method === "ui/notifications/tool-cancelled") host.set({ cancelled: true });
    if (method === "ui/notifications/host-context-changed") takeContext(params);
  });
  const all = abilitiesOver(channel);

  channel.request("ui/initialize", HELLO).then(
    (reply) => {
      if (!isFields(reply)) return;
      capabilities = fieldsOrEmpty(reply.hostCapabilities);
      channel.notify("ui/notifications/initialized", {});
      takeContext(fieldsOrEmpty(reply.hostContext));
    },
    () => undefined, // A host that speaks only `window.openai`.
  );

  return {
    declared() {
      if (!capabilities) return {};
      return {
        callTool: capabilities.serverTools ? all.callTool : undefined,
        say: capabilities.message ? all.say : undefined,
        openLink: capabilities.openLinks ? all.openLink : undefined,
        tellModel: capabilities.updateModelContext ? all.tellModel : undefined,
        saveViewState: capabilities.viewState ? all.saveViewState : undefined,
        requestDisplayMode: Array.isArray(modes) && modes.includes("fullscreen") ? all.requestDisplayMode : undefined,
        reportHeight: all.reportHeight,
      };
    },
    undeclared() {
      if (!capabilities) return {};
      // A host that lists its abilities and leaves out tool calls means it. Trying one would strand the shopper.
      const callTool = Object.keys(capabilities).length === 0 ? all.callTool : undefined;
      return {
        ...all,
        callTool,
        saveViewState: undefined,
        requestDisplayMode: modes ? undefined : all.requestDisplayMode,
      };
    },
  };
}

function abilitiesOver({ request, notify }: Channel): Required<Abilities> {
  return {
    callTool: (name, args) => request("tools/call", { name, arguments: args }),
    say: (text) => request("ui/message", { role: "user", content: [{ type: "text", text }] }),
    openLink: (url) => request("ui/open-link", { url }),
    requestDisplayMode: async (mode) => fieldsOrEmpty(await request("ui/request-display-mode", { mode })).mode,
    tellModel: ({ forModel }) => request("ui/update-model-context", { content: [{ type: "text", text: forModel }] }),
    saveViewState: ({ viewState }) => request("ui/set-view-state", { state: viewState }),
    reportHeight: (height) => notify("ui/notifications/size-changed", { height }),
  };
}
