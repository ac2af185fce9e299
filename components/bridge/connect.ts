import { connectMcpApps } from "./mcp-apps";
import { connectOpenAi } from "./openai";
import { isFields } from "./readers";
import { createStore } from "./store";
import type { Abilities, Bridge, HostState } from "./types";

const TOOL_TIMEOUT_MS = 30_000;
const ACTION_TIMEOUT_MS = 8_000;

/** Listens on both bridges, and sends each action once: over MCP Apps if the host offers it there, else the other. */
export function connect(frame: Window): Bridge {
  const host = createStore<HostState>({});
  const mcpApps = connectMcpApps(frame, host);
  const openAi = connectOpenAi(frame, host);

  function ability<Name extends keyof Abilities>(name: Name): Abilities[Name] {
    return mcpApps.declared()[name] ?? openAi()[name] ?? mcpApps.undeclared()[name];
  }

  return {
    host,
    can: (name) => ability(name) !== undefined,
    callTool: (name, args) => inTime(ability("callTool")?.(name, args), TOOL_TIMEOUT_MS),
    say: (text) => accepted(ability("say")?.(text)),
    openLink: (url) => accepted(ability("openLink")?.(url)),
    async enterFullscreen() {
      if (host.get().displayMode === "fullscreen") return true;
      const granted = await inTime(ability("requestDisplayMode")?.("fullscreen"), ACTION_TIMEOUT_MS).catch(() => null);
      if (granted === "fullscreen") host.set({ displayMode: granted });
      return host.get().displayMode === "fullscreen";
    },
    remember(memory) {
      // `window.openai` does both in one call.
      const viaOpenAi = openAi().saveViewState;
      const declared = mcpApps.declared();
      const tell = declared.tellModel ?? viaOpenAi ?? mcpApps.undeclared().tellModel;
      for (const send of new Set([tell, declared.saveViewState ?? viaOpenAi])) void accepted(send?.(memory));
    },
    reportHeight: (pixels) => ability("reportHeight")?.(pixels),
  };
}

function inTime(reply: Promise<unknown> | undefined, limitMs: number): Promise<unknown> {
  if (!reply) return Promise.reject(new Error("The host cannot do this"));
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("The host did not answer")), limitMs);
    reply.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

function accepted(reply: Promise<unknown> | undefined): Promise<boolean> {
  return inTime(reply, ACTION_TIMEOUT_MS).then(
    (answer) => !(isFields(answer) && answer.isError),
    () => false,
  );
}
