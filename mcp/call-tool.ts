import { isUserError, UserError } from "@/lib/contracts/errors";
import { canonicalLocale } from "@/lib/contracts/locale";
import { INVALID_REQUEST, type Refusal, refusalLine } from "@/lib/contracts/refusal";
import { CHANNEL_KEY, REFUSAL_KEY } from "@/lib/contracts/result-meta";
import { clip, quote } from "@/lib/contracts/text";
import { wordingMeta } from "@/lib/i18n/widget-wording";
import { logFault } from "@/lib/platform/log";
import type { CallOutcome } from "@/lib/services/metrics";
import type { Services } from "@/lib/services/services";
import type { Tool, ToolContext } from "./define-tool";
import { parseArguments } from "./tool-arguments";
import { TOOLS } from "./tools";

export interface ToolCall {
  name: string;
  arguments?: unknown;
  /** Optional and unsigned, so it never grants anything. */
  _meta?: Record<string, unknown>;
}

export type ToolResult = {
  content: { type: "text"; text: string }[];
  structuredContent?: Record<string, unknown>;
  isError?: boolean;
  _meta?: Record<string, unknown>;
};

/** What every tool shares: limits, arguments, locale, errors, the log and the counts. */
export async function callTool(call: ToolCall, services: Services, address: string): Promise<ToolResult> {
  const tool = TOOLS.find(({ name }) => name === call.name);
  if (!tool) {
    const names = TOOLS.map(({ name }) => name).join(", ");
    return refuse(`No tool is named ${quote(call.name)}. Use one of ${names}.`, INVALID_REQUEST);
  }

  const started = performance.now();
  let outcome: CallOutcome = "ok";
  try {
    const subject = subjectOf(call);
    await countAgainstLimit(services, address, subject);
    return await run(tool, call, services, subject || address);
  } catch (error) {
    outcome = isUserError(error) ? "mistake" : "fault";
    if (isUserError(error)) return refuse(error.message, error.toolRefusal);
    const reference = logFault(services.log, error, tool.name);
    return refuse(`Something went wrong on the shop's side (reference ${reference}). Try again in a moment.`, {
      code: "server_fault",
      facts: { reference },
    });
  } finally {
    const ms = performance.now() - started;
    services.metrics.countToolCall(tool.name, outcome, ms);
    services.insights.countCall(tool.name, outcome);
    // Arguments describe people, so they are never logged.
    services.log[outcome === "ok" ? "debug" : "info"]({ tool: tool.name, outcome, ms: Math.round(ms) }, "tool call");
  }
}

async function run(tool: Tool, call: ToolCall, services: Services, visitor: string): Promise<ToolResult> {
  const { locale: asked, ...input } = parseArguments(tool, call.arguments);
  const storefront = await services.storefront();
  const hosts = call._meta?.["openai/locale"] ?? call._meta?.["webplus/i18n"];
  const channel = call._meta?.[CHANNEL_KEY] === "site" ? "site" : "chat";
  const context: ToolContext = {
    services,
    storefront,
    visitor,
    channel,
    locale: canonicalLocale(asked ?? hosts) ?? storefront.language,
  };
  const output = await tool.run(input, context);
  services.insights.count("via", [tool.name], channel);
  return {
    content: [{ type: "text", text: tool.text(output, context) }],
    structuredContent: output,
    ...(tool.widget && wordingMeta(context.locale)),
  };
}

function subjectOf({ _meta }: ToolCall): string {
  const subject = _meta?.["openai/subject"];
  return typeof subject === "string" ? clip(subject, 200) : "";
}

/** A host's users share a few addresses. Where it does not tell them apart, they share an address's far higher limit. */
async function countAgainstLimit({ limits }: Services, address: string, subject: string): Promise<void> {
  const wait = await limits.secondsToWait(subject ? "shopper" : "address", `${address} ${subject}`);
  if (wait > 0)
    throw new UserError("Too many calls: the rate limit is reached.", `Wait ${wait} seconds, then try again.`, {
      code: "rate_limited",
      facts: { seconds: wait },
    });
}

/** Not in `structuredContent`, which clients check against the tool's output schema even in an error. */
function refuse(words: string, refusal: Refusal): ToolResult {
  const text = `${words}\n${refusalLine(refusal)}`;
  return { content: [{ type: "text", text }], isError: true, _meta: { [REFUSAL_KEY]: refusal } };
}
