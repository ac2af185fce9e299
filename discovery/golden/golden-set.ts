import { z } from "zod";
import { readJsonFile } from "../files";
import ownCases from "./giftgenius.json";

export const KINDS = ["direct", "indirect", "follow_up", "negative"] as const;
/** Stands for an answer in words, among a case's tools and in every report. */
export const NO_TOOL = "none";

const words = z.string().trim().min(1);
const toolArguments = z.record(z.string(), z.unknown());

const turn = z.union(
  [
    z.strictObject({ user: words }),
    z.strictObject({ assistant: words }),
    /** Without a `result`, the tool is called for one, if it is read-only. */
    z.strictObject({ tool: words, arguments: toolArguments.default({}), result: z.unknown().optional() }),
  ],
  'must be {"user"}, {"assistant"} or {"tool", "arguments", "result"}',
);

const goldenCase = z.strictObject({
  id: words,
  kind: z.enum(KINDS),
  language: words.default("en"),
  /** The name of the conversation that comes before the prompt. */
  after: words.optional(),
  prompt: words,
  /** The acceptable first tools, the best one first. An empty list means none. */
  tools: z.array(words).transform((tools) => (tools.length > 0 ? tools : [NO_TOOL])),
  /** The key arguments of the best tool. */
  arguments: toolArguments.optional(),
  /** Arguments that the model could only have guessed. */
  absent: z.array(words).default([]),
  widget: z.boolean().optional(),
  note: z.string().optional(),
});

const goldenSet = z
  .strictObject({
    app: words.optional(),
    labelledBy: z.string().optional(),
    /** Of the app's descriptions. The lint looks for the words of the prompts in this language. */
    language: words.default("en"),
    /** Arguments in the model's own words, which are right if they contain the expected ones. */
    freeText: z.array(words).default([]),
    /** For free text: other ways to say an expected value. */
    synonyms: z.record(z.string(), z.array(words)).default({}),
    /** Other apps' tools, which the model is offered too, as it would be in a real host. They are never called. */
    rivals: z.array(z.strictObject({ name: words, description: words, inputSchema: toolArguments })).default([]),
    conversations: z.record(z.string(), z.array(turn).min(1)).default({}),
    cases: z.array(goldenCase).min(1),
  })
  .superRefine(({ cases, conversations }, context) => {
    const seen = new Set<string>();
    cases.forEach(({ id, after }, index) => {
      const refuse = (message: string): void => context.addIssue({ code: "custom", path: ["cases", index], message });
      if (seen.has(id)) refuse(`repeats the id "${id}"`);
      if (after && !Object.hasOwn(conversations, after)) refuse(`comes after "${after}", which is no conversation`);
      seen.add(id);
    });
  });

export type GoldenSet = z.output<typeof goldenSet>;
export type GoldenCase = z.output<typeof goldenCase>;
export type Turn = z.output<typeof turn>;

export function readGoldenSet(file: string): GoldenSet {
  return readJsonFile(file, goldenSet, "a golden set");
}

/** Our own set. A shop that has a name of its own is asked for by that name. */
export function ownGoldenSet(name: string = ownCases.app): GoldenSet {
  const inJson = JSON.stringify(name).slice(1, -1);
  return goldenSet.parse(JSON.parse(JSON.stringify(ownCases).replaceAll(ownCases.app, () => inJson)));
}

export function turnsBefore({ after }: GoldenCase, { conversations }: GoldenSet): Turn[] {
  return (after === undefined ? undefined : conversations[after]) ?? [];
}

export function bestTool({ tools }: GoldenCase): string {
  return tools[0] ?? NO_TOOL;
}
