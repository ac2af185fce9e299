import type { AppView } from "../app-view";
import type { GoldenSet } from "../golden/golden-set";

/** An error misleads a model or fails a review. A warning is likely to, but rests on a guess about wording. */
export const SEVERITIES = {
  "vague-app": "error",
  "vague-tool": "error",
  "no-when-to-use": "warning",
  "does-everything": "error",
  "overlapping-tools": "error",
  "undescribed-input": "error",
  "internal-input": "error",
  "just-in-case-input": "error",
  "no-output-schema": "error",
  "undescribed-output": "error",
  platitude: "error",
  greedy: "error",
  "missing-hint": "error",
  "contradictory-hint": "error",
  "unkept-promise": "error",
  "missing-word": "warning",
  "stale-case": "error",
} as const;

export interface Finding {
  rule: keyof typeof SEVERITIES;
  /** "app", "listing", a tool's name, or a tool's name and a field's path. */
  where: string;
  problem: string;
  fix: string;
}

export interface LintSubject {
  app: AppView;
  /** What the directory tells people of the app. */
  listing?: string;
  golden?: GoldenSet;
}

export type Check = (subject: LintSubject) => Finding[];
