import type { z } from "zod";
import type { Storefront } from "@/lib/catalog/storefront";
import { locale } from "@/lib/contracts/fields";
import type { Services } from "@/lib/services/services";
import type { WidgetName } from "./widgets";

export interface ToolContext {
  services: Services;
  storefront: Storefront;
  /** The call's `locale`, else the host's, else the shop's. Always one that `Intl` accepts. */
  locale: string;
  /** Tells one shopper from another: the host's id for them, or else their address. It is never stored. */
  visitor: string;
  channel: "chat" | "site";
}

export interface Hints {
  readOnlyHint: boolean;
  destructiveHint: boolean;
  openWorldHint: boolean;
}

export const READ_ONLY: Hints = { readOnlyHint: true, destructiveHint: false, openWorldHint: false };
export const SAVES: Hints = { readOnlyHint: false, destructiveHint: false, openWorldHint: false };

export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  /** Opens "Use this when", and says when not to. A function where it depends on the shop. */
  description: string | ((storefront: Storefront) => string);
  /** Strict, or a misnamed filter would be dropped in silence. */
  input: Input;
  output: Output;
  hints: Hints;
  widget?: WidgetName;
  /** Widgets call it, and the model never sees it. */
  widgetsOnly?: true;
  /** What the host shows while it runs and once it has, each of at most 64 characters. */
  status: { invoking: string; invoked: string };
  run(input: z.output<Input>, context: ToolContext): z.output<Output> | Promise<z.output<Output>>;
  /** The whole result as short text: some hosts show the model nothing else. */
  text(output: z.output<Output>, context: ToolContext): string;
}

/** Checks a declaration's types, and adds the `locale` argument that every tool takes. */
export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(tool: Tool<Input, Output>): Tool {
  const declared: Tool = tool;
  return { ...declared, input: declared.input.safeExtend({ locale: locale.optional() }) };
}
