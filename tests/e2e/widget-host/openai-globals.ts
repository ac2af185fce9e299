import type { Fields, HostAction, MountOptions } from "./types";

/** Runs in the widget's frame, before the widget: a plain `window.openai`, with ChatGPT's known habits. */
export function injectOpenAi({ context, viewState, passive }: Omit<MountOptions, "address">) {
  // Not `window.hostAction`: Playwright at times adds it to a sandboxed frame only after the frame's first script.
  const act: HostAction = (...action) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => (data instanceof Error ? reject(data) : resolve(data));
      parent.postMessage({ action }, "*", [port2]);
    });
  const globals: Fields = { toolInput: null, toolOutput: null, widgetState: { privateContent: viewState }, ...context };

  // Every change sends all the globals again, as new objects.
  function set(change: Fields) {
    const copies = structuredClone(Object.assign(globals, change));
    Object.assign(openai, copies);
    window.dispatchEvent(new CustomEvent("openai:set_globals", { detail: { globals: copies } }));
  }
  async function orThrow(reply: Promise<Fields>) {
    if ((await reply).isError) throw new Error("Refused");
  }

  const functions = {
    callTool: (name: string, args: Fields) => act("tool", { name, arguments: args }),
    sendFollowUpMessage: ({ prompt }: Fields) => orThrow(act("message", prompt)),
    openExternal: ({ href }: Fields) => orThrow(act("link", href)),
    notifyIntrinsicHeight: (height: number) => void act("height", height),
    async requestDisplayMode({ mode }: Fields) {
      const granted = await act("mode", mode);
      set({ displayMode: granted.mode });
      return granted;
    },
    setWidgetState(widgetState: Fields) {
      void act("model", widgetState.modelContent);
      void act("state", widgetState.privateContent);
      set({ widgetState });
    },
  };
  const openai = { ...globals, ...(passive ? {} : functions) };
  Object.assign(window, { openai });

  window.hostControls = {
    input: (toolInput) => set({ toolInput }),
    result: ({ structuredContent = null, ...rest }) =>
      set({ toolOutput: structuredContent, toolResponseMetadata: { mcp_tool_result: rest } }),
    cancel: () => set({ toolResponseMetadata: { status: "cancelled" } }),
    context: ({ safeAreaInsets: insets, ...rest }) => set(insets ? { ...rest, safeArea: { insets } } : rest),
  };
}
