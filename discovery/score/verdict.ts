import { z } from "zod";
import { bestTool, type GoldenCase, type GoldenSet, NO_TOOL } from "../golden/golden-set";
import type { Answer } from "../run/answer";
import { matchArguments } from "./match-arguments";

/** One answer held against its case. Every figure is a sum over these. */
export const verdict = z.object({
  id: z.string(),
  kind: z.string(),
  language: z.string(),
  acceptable: z.array(z.string()),
  /** The first tool called, or "none". */
  chosen: z.string(),
  rightArguments: z.array(z.string()),
  wrongArguments: z.array(z.string()),
  /** Null where the case or the answer does not say. */
  rightWidget: z.boolean().nullable(),
});

export type Verdict = z.infer<typeof verdict>;

export function judge(one: GoldenCase, { calls, widget }: Answer, golden: GoldenSet): Verdict {
  const given = calls.find(({ tool }) => tool === bestTool(one))?.arguments;
  const checks = given ? [...matchArguments(one, given, golden)] : [];
  const chosen = calls[0]?.tool ?? NO_TOOL;
  // Where words are an acceptable answer, such as a question about the budget, no widget is due yet.
  const mayWait = chosen === NO_TOOL && one.tools.includes(NO_TOOL);
  return {
    id: one.id,
    kind: one.kind,
    language: one.language,
    acceptable: one.tools,
    chosen,
    rightArguments: checks.filter(([, right]) => right).map(([path]) => path),
    wrongArguments: checks.filter(([, right]) => !right).map(([path]) => path),
    rightWidget: one.widget === undefined || widget === undefined ? null : widget === (one.widget && !mayWait),
  };
}

export function isRight({ acceptable, chosen }: Verdict): boolean {
  return acceptable.includes(chosen);
}

/** What should have been called: the choice itself if it was acceptable, else the best tool. */
export function dueTool(one: Verdict): string {
  return isRight(one) ? one.chosen : (one.acceptable[0] ?? NO_TOOL);
}
