import { readFileSync } from "node:fs";
import path from "node:path";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Page } from "@playwright/test";
import type { WidgetKind } from "@/components/widgets/kinds";
import { injectOpenAi } from "./openai-globals";
import type { HostSite } from "./site";
import type { Fields, HostAction, HostControls } from "./types";

export const BRIDGES = ["mcp-apps", "openai"] as const;
export type BridgeName = (typeof BRIDGES)[number];

export interface ToolCall {
  name: string;
  arguments: Fields;
}

export interface HostOptions {
  bridge?: BridgeName;
  context?: Fields;
  passive?: boolean;
}

export const widgetFile = (kind: WidgetKind) => path.join(import.meta.dirname, `../../../dist/widgets/${kind}.html`);

/** Hosts too keep a widget once they have read it. */
const resources = new WeakMap<Client, Partial<Record<WidgetKind, object>>>();

/** A chat host with one widget frame, whose tool calls go to a real server. It records all that the widget asks. */
export class WidgetHost {
  readonly calls: ToolCall[] = [];
  readonly messages: string[] = [];
  readonly links: string[] = [];
  readonly modeRequests: string[] = [];
  readonly refuses = new Set<"mode" | "message" | "link">();
  modelContext = "";
  viewState: unknown;
  saves = 0;
  /** As last reported. The frame keeps its size, so that nothing moves under a click. */
  height = 0;
  /** Replace it to make the host misbehave. */
  answer = (call: ToolCall): Promise<Fields> => this.client.callTool(call);
  private mounted: { kind: WidgetKind; options: HostOptions } = { kind: "cards", options: {} };
  private fullscreen = false;

  constructor(
    private readonly page: Page,
    private readonly site: HostSite,
    public client: Client,
  ) {}

  get frame() {
    return this.page.frameLocator("iframe");
  }

  /** The frame, for running code in it. */
  get document() {
    return this.page.frames()[1]!;
  }

  button(name: string | RegExp) {
    return this.frame.getByRole("button", { name, exact: true });
  }

  heading(name: string | RegExp) {
    return this.frame.getByRole("heading", { name, exact: true, level: 1 });
  }

  /** How far the reported height is from the content's. */
  async heightError() {
    const content = await this.frame.locator("#root").evaluate((root) => root.getBoundingClientRect().height);
    return Math.ceil(content) - this.height;
  }

  callsTo(name: string) {
    return this.calls.filter((call) => call.name === name).map((call) => call.arguments);
  }

  /** Calls a tool as the model would, and shows its result in a new widget. */
  async show<Result>(kind: WidgetKind, name: string, args: Fields, options: HostOptions = {}) {
    const result = await this.client.callTool({ name, arguments: args });
    await this.mount(kind, options);
    await this.send("input", args);
    await this.send("result", result);
    return result.structuredContent as Result;
  }

  /** A new widget that has been sent nothing yet. */
  async mount(kind: WidgetKind, options: HostOptions = {}) {
    this.mounted = { kind, options };
    this.viewState = undefined;
    this.fullscreen = false;
    await this.reload();
  }

  /** The same widget again, with only the state that it saved. */
  async reload() {
    const { bridge = "mcp-apps", passive = false, context: wanted } = this.mounted.options;
    const context = { theme: "light", locale: "en-US", displayMode: this.mode, ...wanted };
    const options = { context, viewState: this.viewState, passive };
    if (bridge === "openai") {
      const json = JSON.stringify(options).replaceAll("<", "\\u003c");
      return this.load(`(${injectOpenAi})(${json})`);
    }
    const address = await this.open();
    await this.page.evaluate((all) => window.mountInAppBridge(all), { ...options, address });
  }

  /** The same widget again, with no host behind it but a script that runs first. */
  async load(script: string) {
    const address = await this.open();
    await this.page.evaluate((all) => window.mountAfterScript(all), { address, script });
  }

  /** Opens the host's page if it is not open, and gives the address at which it finds the widget. */
  private async open() {
    if (this.page.url() !== this.site.url) await this.page.goto(this.site.url);
    return this.site.addressOf(await this.html());
  }

  /** As the server gives it to a host. The finder is no resource. */
  private async html() {
    const { kind } = this.mounted;
    if (kind === "finder") return readFileSync(widgetFile(kind), "utf8");
    const read = resources.get(this.client) ?? {};
    read[kind] ??= (await this.client.readResource({ uri: `ui://giftgenius/${kind}-v1.html` })).contents[0];
    resources.set(this.client, read);
    return (read[kind] as { text: string }).text;
  }

  async send(control: keyof HostControls, value: Fields = {}) {
    const side = this.mounted.options.bridge === "openai" ? this.document : this.page.mainFrame();
    await side.evaluate(([name, fields]) => void window.hostControls[name](fields), [control, value] as const);
  }

  async closeFullscreen() {
    this.fullscreen = false;
    await this.send("context", { displayMode: "inline" });
  }

  readonly act: HostAction = async (name, value) => {
    if (name === "tool") {
      this.calls.push(value as ToolCall);
      return this.answer(value as ToolCall);
    }
    if (name === "mode") {
      this.modeRequests.push(value as string);
      this.fullscreen = value === "fullscreen" && !this.refuses.has(name);

      return { mode: this.mode };
    }
    if (name === "message" || name === "link") {
      if (this.refuses.has(name)) return { isError: true };
      (name === "message" ? this.messages : this.links).push(value as string);
    }
    if (name === "model") this.modelContext = value as string;
    if (name === "state") Object.assign(this, { viewState: value, saves: this.saves + 1 });
    if (name === "height") this.height = value as number;
    return {};
  };

  private get mode() {
    return this.fullscreen ? "fullscreen" : "inline";
  }
}
