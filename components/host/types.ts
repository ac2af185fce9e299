import type { Fields } from "@/components/bridge/types";
import type { CallResult } from "@/lib/contracts/chat";

export const BRIDGES = ["both", "mcp-apps", "openai"] as const;
export type BridgeChoice = (typeof BRIDGES)[number];

export type Theme = "light" | "dark";
export type DisplayMode = "inline" | "fullscreen";

export interface Surroundings {
  theme: Theme;
  locale: string;
  displayMode: DisplayMode;
}

/** What a host does for a widget. It declares only those that it has. */
export interface HostAbilities {
  callTool?: (name: string, args: Fields) => Promise<CallResult>;
  say?: (text: string) => void;
  tellModel?: (text: string) => void;
  saveState?: (state: unknown) => void;
  /** False if the link was not opened. */
  openLink?: (url: string) => boolean;
  /** Gives the mode granted. */
  setDisplayMode?: (mode: DisplayMode) => DisplayMode;
  resize: (height: number) => void;
}

/** How the call that mounted a widget ended, as far as the widget is told. */
export type Outcome = { result: Fields } | { cancelled: true };

/** What a widget is told, by either bridge. */
export interface Briefing extends Surroundings {
  input: Fields;
  outcome?: Outcome;
  viewState?: unknown;
}

/** The host's end of one bridge. */
export interface HostBridge {
  receive: (message: Fields) => void;
  /** Passes on a change in the briefing. */
  update: (change: Partial<Briefing>) => void;
}

export interface BridgeSetup {
  abilities: HostAbilities;
  briefing: () => Briefing;
  send: (message: Fields) => void;
}
