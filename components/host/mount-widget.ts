import { isFields } from "@/components/bridge/readers";
import type { Fields } from "@/components/bridge/types";
import type { CallResult } from "@/lib/contracts/chat";
import type { WidgetResource } from "./connector";
import { abilitiesUnder, type Fault, LATE_RESULT_MS, outcomeUnder } from "./faults";
import { frameDocument } from "./frame-document";
import { hostMcpApps } from "./mcp-apps";
import { hostOpenAi } from "./openai";
import type { BridgeChoice, BridgeSetup, Briefing, HostAbilities, Surroundings } from "./types";

export interface WidgetMount {
  resource: WidgetResource;
  input: Fields;
  result: CallResult;
  viewState?: unknown;
  bridge: BridgeChoice;
  faults: readonly Fault[];
  abilities: HostAbilities;
}

export interface MountedWidget {
  update: (change: Surroundings) => void;
  unmount: () => void;
}

/** Loads a widget into a sandboxed frame and serves it over one bridge or both. */
export function mountWidget(frame: HTMLIFrameElement, mount: WidgetMount, surroundings: Surroundings): MountedWidget {
  const { resource, input, viewState, bridge, faults } = mount;
  const outcome = outcomeUnder(faults, mount.result);
  const late = faults.includes("lateResult");
  let briefing: Briefing = { ...surroundings, input, viewState, outcome: late ? undefined : outcome };
  let lateTimer: ReturnType<typeof setTimeout> | undefined;

  const { callTool, saveState, ...others } = abilitiesUnder(faults, mount.abilities);
  const abilities: HostAbilities = {
    ...others,
    callTool: callTool && ((name, args) => callTool(name, args).then(echo)),
    saveState:
      saveState &&
      ((state) => {
        saveState(state);
        update({ viewState: state });
        if (faults.includes("resentGlobals")) update(briefing);
      }),
  };
  // The frame's origin is opaque, so there is none to name.
  const send = (message: Fields): void => frame.contentWindow?.postMessage(message, "*");
  const setup: BridgeSetup = { abilities, briefing: () => briefing, send };
  const openAi = bridge === "mcp-apps" ? undefined : hostOpenAi(setup);
  const bridges = [openAi, bridge === "openai" ? undefined : hostMcpApps(setup)].filter((end) => end !== undefined);

  function update(change: Partial<Briefing>): void {
    briefing = { ...briefing, ...change };
    for (const end of bridges) end.update(change);
  }

  function echo(result: CallResult): CallResult {
    if (faults.includes("echoedResult")) update({ outcome: { result: { ...result } } });
    return result;
  }

  function onMessage({ source, data }: MessageEvent<unknown>): void {
    if (source !== frame.contentWindow || !isFields(data)) return;
    if (late) lateTimer ??= setTimeout(() => update({ outcome }), LATE_RESULT_MS);
    if (data.escape) abilities.setDisplayMode?.("inline");
    for (const end of bridges) end.receive(data);
  }

  window.addEventListener("message", onMessage);
  frame.srcdoc = frameDocument(resource, openAi?.script);
  return {
    update,
    unmount() {
      window.removeEventListener("message", onMessage);
      clearTimeout(lateTimer);
    },
  };
}
