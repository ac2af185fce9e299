import { fields, number, object, oneOf, or, text } from "@/components/bridge/readers";
import type { Fields } from "@/components/bridge/types";
import { errorMessage } from "@/lib/contracts/errors";
import type { BridgeSetup, Briefing, HostAbilities, HostBridge, Outcome } from "./types";

type OpenAiFunction = (first: unknown, second: unknown) => unknown;

/** Runs in the frame before the widget. It makes `window.openai`, whose functions post their calls to the host. */
const SHIM = `(globals, functions) => {
  const waiting = new Map();
  let lastId = 0;
  const api = (window.openai = globals);
  for (const name of functions) {
    api[name] = (...args) => new Promise((resolve, reject) => {
      waiting.set(++lastId, { resolve, reject });
      parent.postMessage({ openai: "call", id: lastId, name, args }, "*");
    });
  }
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    if (data.openai === "globals") {
      Object.assign(api, data.globals);
      dispatchEvent(new CustomEvent("openai:set_globals", { detail: { globals: data.globals } }));
    } else if (data.openai === "reply") {
      const { resolve, reject } = waiting.get(data.id);
      waiting.delete(data.id);
      if (data.error) reject(new Error(data.error));
      else resolve(data.result);
    }
  });
  parent.postMessage({ openai: "ready" }, "*");
}`;

/** The host's end of ChatGPT's own bridge. Its `script` goes into the frame. */
export function hostOpenAi({ abilities, briefing, send }: BridgeSetup): HostBridge & { script: string } {
  const functions = new Map(Object.entries(functionsFor(abilities)).filter(([, run]) => run));
  const update = (change: Partial<Briefing>): void => send({ openai: "globals", globals: globalsOf(change) });
  const globals = { toolOutput: null, toolResponseMetadata: null, widgetState: null, ...globalsOf(briefing()) };

  async function answer(name: unknown, args: unknown): Promise<Fields> {
    try {
      const [first, second] = args as unknown[];
      return { result: await functions.get(text(name))?.(first, second) };
    } catch (error) {
      return { error: errorMessage(error) };
    }
  }

  return {
    script: `(${SHIM})(JSON.parse(${scriptString(JSON.stringify(globals))}), ${JSON.stringify([...functions.keys()])});`,
    update,
    receive({ openai, id, name, args }) {
      // Whatever changed while the frame was loading went unheard.
      if (openai === "ready") update(briefing());
      if (openai === "call") void answer(name, args).then((reply) => send({ openai: "reply", id, ...reply }));
    },
  };
}

/** A string literal that cannot end the script element that it stands in. */
function scriptString(value: string): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

function globalsOf({ input, outcome, viewState, ...surroundings }: Partial<Briefing>): Fields {
  return {
    ...surroundings,
    ...(input && { toolInput: input }),
    ...(viewState !== undefined && { widgetState: { privateContent: viewState } }),
    ...(outcome && outcomeGlobals(outcome)),
  };
}

function outcomeGlobals(outcome: Outcome): Fields {
  if (!("result" in outcome)) return { toolResponseMetadata: { status: "cancelled" } };
  const { result } = outcome;
  if (result.structuredContent) return { toolOutput: result.structuredContent, toolResponseMetadata: result._meta };
  return { toolResponseMetadata: { status: result.isError ? "error" : "success", mcp_tool_result: result } };
}

function functionsFor(abilities: HostAbilities): Record<string, OpenAiFunction | undefined> {
  const { callTool, say, tellModel, saveState, openLink, setDisplayMode, resize } = abilities;
  const modeRequest = object({ mode: oneOf("inline", "fullscreen") });
  return {
    callTool: callTool && ((name, args) => callTool(text(name), or<Fields>(fields, {})(args))),
    sendFollowUpMessage: say && ((message) => say(text(fields(message).prompt))),
    setWidgetState:
      saveState &&
      ((state) => {
        const { modelContent, privateContent } = fields(state);
        if (typeof modelContent === "string") tellModel?.(modelContent);
        saveState(privateContent);
      }),
    openExternal:
      openLink &&
      ((link) => {
        if (!openLink(text(fields(link).href))) throw new Error("The link was not opened");
      }),
    requestDisplayMode: setDisplayMode && ((request) => ({ mode: setDisplayMode(modeRequest(request).mode) })),
    notifyIntrinsicHeight: (height) => resize(number(height)),
  };
}
