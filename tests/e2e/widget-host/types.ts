export type Fields = Record<string, unknown>;

/** A widget's request of its host, the same for both bridges. A refusal is `{ isError: true }`. */
export type HostAction = (
  name: "tool" | "message" | "link" | "mode" | "model" | "state" | "height",
  value: unknown,
) => Promise<Fields>;

export interface MountOptions {
  /** Where the page fetches the widget. */
  address: string;
  context: Fields;
  viewState: unknown;
  /** Leaves out every function, or every capability. */
  passive: boolean;
}

/** What a test can make a host do. Each runs in the browser. */
export interface HostControls {
  input: (args: Fields) => unknown;
  result: (result: Fields) => unknown;
  cancel: () => unknown;
  context: (context: Fields) => unknown;
}

declare global {
  interface Window {
    hostAction: HostAction;
    hostControls: HostControls;
    mountInAppBridge: (options: MountOptions) => Promise<void>;
    mountAfterScript: (options: { address: string; script: string }) => Promise<void>;
  }
}
