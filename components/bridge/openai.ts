import { readHostContext } from "./host-context";
import { isFields } from "./readers";
import type { Store } from "./store";
import type { Abilities, Fields, HostState, Memory } from "./types";

const GLOBALS = [
  "theme",
  "locale",
  "displayMode",
  "safeArea",
  "widgetState",
  "toolInput",
  "toolResponseMetadata",
  "toolOutput",
];
const LOOK_AGAIN_MS = 250;
const MOST_LOOKS = 120;

/** Follows `window.openai`, which may come late, lack any function, or never exist. Returns its current abilities. */
export function connectOpenAi(frame: Window, host: Store<HostState>): () => Abilities {
  const api = (): Fields => ("openai" in frame && isFields(frame.openai) ? frame.openai : {});
  const seen = new Map<string, string>();

  // Saving state makes the host send every global again as a new object, so they are compared by value.
  function take(globals: Fields): void {
    for (const name of GLOBALS) {
      const value = globals[name];
      if (value === undefined || value === null || seen.get(name) === JSON.stringify(value)) continue;
      seen.set(name, JSON.stringify(value));
      host.set(translate(name, value));
    }
  }

  frame.addEventListener("openai:set_globals", (event) => {
    const { detail } = event as CustomEvent<unknown>;
    const globals = isFields(detail) && isFields(detail.globals) ? detail.globals : {};
    take({ ...(seen.has("toolOutput") ? {} : api()), ...globals });
  });

  // The result is at times filled in with no event.
  function look(looksLeft: number): void {
    take(api());
    if (host.get().result === undefined && looksLeft > 0) setTimeout(look, LOOK_AGAIN_MS, looksLeft - 1);
  }
  look(MOST_LOOKS);

  return () => abilitiesOf(api());
}

function translate(name: string, value: unknown): Partial<HostState> {
  if (name === "toolOutput") return { result: { structuredContent: value } };
  if (!isFields(value)) return readHostContext({ [name]: value });
  if (name === "toolInput") return { input: value };
  if (name === "safeArea") return readHostContext({ safeArea: value.insets });
  if (name === "widgetState") return readHostContext({ viewState: value.privateContent });
  if (name !== "toolResponseMetadata") return {};
  const result = value.mcp_tool_result ?? value.call_tool_result;
  if (result) return { result, meta: (isFields(result) && result._meta) || value };
  if (/^cancell?ed$/.test(String(value.status))) return { cancelled: true };
  return /^(error|failed)$/.test(String(value.status)) ? { result: { isError: true } } : { meta: value };
}

function abilitiesOf(api: Fields): Abilities {
  function method(name: string): ((...args: unknown[]) => Promise<unknown>) | undefined {
    const found = api[name];
    return typeof found === "function" ? async (...args) => Reflect.apply(found, api, args) as unknown : undefined;
  }
  const say = method("sendFollowUpMessage");
  const open = method("openExternal");
  const requestMode = method("requestDisplayMode");
  const setState = method("setWidgetState");
  const notifyHeight = method("notifyIntrinsicHeight");
  const remember =
    setState && (({ forModel, viewState }: Memory) => setState({ modelContent: forModel, privateContent: viewState }));
  return {
    callTool: method("callTool"),
    say: say && ((prompt) => say({ prompt })),
    openLink: open && ((href) => open({ href })),
    requestDisplayMode:
      requestMode &&
      (async (mode) => {
        const reply = await requestMode({ mode });
        return isFields(reply) ? reply.mode : api.displayMode;
      }),
    tellModel: remember,
    saveViewState: remember,
    reportHeight: notifyHeight && ((pixels) => void notifyHeight(pixels).catch(() => undefined)),
  };
}
