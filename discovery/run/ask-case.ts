import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { errorMessage, UserError } from "@/lib/contracts/errors";
import { clip } from "@/lib/contracts/text";
import type { Model, ModelMessage, ModelToolCall } from "@/lib/model/client";
import { type AppView, isReadOnly, modelTools, type ToolView, widgetUri } from "../app-view";
import { type GoldenCase, type GoldenSet, type Turn, turnsBefore } from "../golden/golden-set";
import type { Answer } from "./answer";

export interface Trial {
  app: AppView;
  client: Client;
  model: Model;
  golden: GoldenSet;
}

const MOST_STEPS = 3;

/** The model chooses. Its choice is run only if it reads, and only to learn whether a widget would follow. */
export async function askCase(trial: Trial, one: GoldenCase): Promise<Answer> {
  const tools = [...modelTools(trial.app), ...trial.golden.rivals];
  const messages: ModelMessage[] = [{ role: "system", content: hostPrompt(trial.app) }];
  for (const turn of turnsBefore(one, trial.golden)) messages.push(...(await replay(trial, turn, messages.length)));
  messages.push({ role: "user", content: one.prompt });

  const calls: ModelToolCall[] = [];
  for (let step = 1; ; step += 1) {
    const { toolCalls, message, text } = await trial.model.reply({ messages, tools });
    const isNew = toolCalls.some(({ name }) => !calls.some((earlier) => earlier.name === name));
    // To choose a rival is to stay out of this app.
    calls.push(...toolCalls.filter(({ name }) => !trial.golden.rivals.some((rival) => rival.name === name)));
    const widget = calls.some(({ name }) => widgetUri(toolNamed(trial, name)));
    const mayGoOn = isNew && step < MOST_STEPS && toolCalls.every(({ name }) => isReadOnly(toolNamed(trial, name)));
    if (widget || !one.widget || !mayGoOn) {
      // Arguments that were not JSON count as none given.
      const made = calls.map((call) => ({ tool: call.name, arguments: call.arguments ?? {} }));
      return { id: one.id, calls: made, widget, text: clip(text, 500) };
    }
    messages.push(message);
    for (const { id, name, arguments: args } of toolCalls) {
      messages.push({ role: "tool", tool_call_id: id, content: await runReadOnly(trial, name, args) });
    }
  }
}

/** A host's own prompt is not public. This one only introduces the app, and leans neither way. */
function hostPrompt({ name, description, instructions }: AppView): string {
  return [
    `You are a general assistant. Today is ${new Date().toISOString().slice(0, 10)}.`,
    `The user has connected the app ${name}, whose tools you may call. ${description}`.trim(),
    instructions && `The app's instructions:\n${instructions}`,
  ]
    .join("\n\n")
    .trim();
}

async function replay(trial: Trial, turn: Turn, position: number): Promise<ModelMessage[]> {
  if ("user" in turn) return [{ role: "user", content: turn.user }];
  if ("assistant" in turn) return [{ role: "assistant", content: turn.assistant }];
  const result = turn.result ?? (await runReadOnly(trial, turn.tool, turn.arguments));
  const id = `call_${position}`;
  const call = { name: turn.tool, arguments: JSON.stringify(turn.arguments) };
  return [
    { role: "assistant", content: "", tool_calls: [{ id, type: "function", function: call }] },
    { role: "tool", tool_call_id: id, content: typeof result === "string" ? result : JSON.stringify(result) },
  ];
}

/** The only place where a run calls a tool. */
async function runReadOnly(trial: Trial, name: string, args: Record<string, unknown> = {}): Promise<string> {
  if (!isReadOnly(toolNamed(trial, name))) {
    throw new UserError(`${name} is not marked read-only, so it is never run.`, 'Give its turn a "result" in the set.');
  }
  try {
    const params = { name, arguments: args };
    const { content, structuredContent } = await trial.client.request(
      { method: "tools/call", params },
      CallToolResultSchema,
    );
    const texts = content.flatMap((part) => (part.type === "text" ? part.text : []));
    return [...texts, JSON.stringify(structuredContent)].filter(Boolean).join("\n");
  } catch (error) {
    throw new UserError(`The app failed on ${name} (${clip(errorMessage(error), 200)}).`, "Check that it is running.");
  }
}

function toolNamed({ app }: Trial, name: string): ToolView | undefined {
  return modelTools(app).find((tool) => tool.name === name);
}
