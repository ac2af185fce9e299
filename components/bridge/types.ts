import type { Store } from "./store";

export type Fields = Record<string, unknown>;
/** Not a tool of the server: the finder's page answers it, by asking the shop's model. */
export const PICK_GIFTS = "pick_gifts";

export type DisplayMode = "inline" | "fullscreen";

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** All that the host has told us, over either bridge. */
export interface HostState {
  theme?: "light" | "dark";
  locale?: string;
  displayMode?: DisplayMode;
  safeArea?: Insets;
  /** The arguments of the call that mounted the widget. */
  input?: Fields;
  /** Its result as it last came, unchecked: hosts empty, strip and reshape results. */
  result?: unknown;
  /** That result's `_meta`, which `window.openai` sends apart. */
  meta?: unknown;
  cancelled?: boolean;
  /** What the widget saved before a reload, unchecked. */
  viewState?: unknown;
}

export interface Memory {
  /** What the model should know of the shopper's actions. It replaces the last such text. */
  forModel: string;
  viewState: Fields;
}

/** What one protocol can do right now. A missing function is one that the host lacks. */
export interface Abilities {
  callTool?: (name: string, args: Fields) => Promise<unknown>;
  say?: (text: string) => Promise<unknown>;
  openLink?: (url: string) => Promise<unknown>;
  /** Resolves to the mode granted. */
  requestDisplayMode?: (mode: DisplayMode) => Promise<unknown>;
  tellModel?: (memory: Memory) => Promise<unknown>;
  saveViewState?: (memory: Memory) => Promise<unknown>;
  reportHeight?: (pixels: number) => void;
}

/** The host as a widget sees it. An action that answers with a boolean never throws: false is a refusal. */
export interface Bridge {
  host: Store<HostState>;
  can: (ability: keyof Abilities) => boolean;
  callTool: (name: string, args: Fields) => Promise<unknown>;
  say: (text: string) => Promise<boolean>;
  openLink: (url: string) => Promise<boolean>;
  enterFullscreen: () => Promise<boolean>;
  remember: (memory: Memory) => void;
  reportHeight: (pixels: number) => void;
}
