import { z } from "zod";
import { age, locale } from "./fields";
import { filters } from "./filters";

/** A tool's result as MCP carries it. */
export interface CallResult {
  content: { type: "text"; text: string }[];
  structuredContent?: Record<string, unknown>;
  isError?: boolean;
  _meta?: Record<string, unknown>;
}

export interface FinishedCall {
  name: string;
  arguments: Record<string, unknown>;
  result: CallResult;
}

const said = z.string().max(8000);

const pastEvent = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.enum(["shopper", "assistant"]), text: said }),
  z.strictObject({
    kind: z.literal("call"),
    name: z.string().regex(/^\w{1,64}$/),
    arguments: z.record(z.string(), z.unknown()),
    text: said,
  }),
]);

/** One message to the preview page's model. The server keeps no conversation, so the page sends it along. */
export const chatInput = z.strictObject({
  message: z.string().trim().min(1).max(4000),
  history: z.array(pastEvent).max(200).default([]),
  /** What a widget last told the model. */
  widgetContext: said.optional(),
  sessionId: z.string().max(200).optional(),
  locale: locale.optional(),
  /** From the finder, which has no chat: the model is to search and pick, and cannot leave these out. */
  finder: filters.pick({ avoid: true, alreadyHas: true }).extend({ age: age.optional() }).optional(),
});

export type ChatInput = z.infer<typeof chatInput>;
export type PastEvent = z.infer<typeof pastEvent>;

/** The answer is a stream of these, one JSON object a line. */
export type ChatEvent =
  | { kind: "assistant"; text: string }
  | { kind: "call"; call: FinishedCall; ms: number }
  | { kind: "unavailable"; why: "daily" | "busy" | "failed"; detail?: string };
