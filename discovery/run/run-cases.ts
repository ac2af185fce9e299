import { createHash } from "node:crypto";
import { isUserError, type UserError } from "@/lib/contracts/errors";
import { modelTools } from "../app-view";
import type { GoldenCase } from "../golden/golden-set";
import type { Answer } from "./answer";
import { askCase, type Trial } from "./ask-case";
import type { ResultsFile } from "./results-file";

/** After this many failures in a row, such as from a wrong key, the rest would fail too. */
const MOST_FAILURES_IN_A_ROW = 5;

export interface Progress {
  id: string;
  /** Cases answered so far, in this run or the one that it resumes. */
  done: number;
  outcome: Answer | UserError;
}

export interface RunOptions {
  cases: readonly GoldenCase[];
  results: ResultsFile;
  concurrency: number;
  onProgress(progress: Progress): void;
}

/** A case that fails is left out of the file, so that the next run asks it again. */
export async function runCases(trial: Trial, options: RunOptions): Promise<{ done: number; failure?: UserError }> {
  const { cases, results, concurrency, onProgress } = options;
  const waiting = cases.filter(({ id }) => !results.answered.has(id));
  let done = cases.length - waiting.length;
  let failure: UserError | undefined;
  let failuresInARow = 0;

  async function work(): Promise<void> {
    for (let one = waiting.shift(); one; one = waiting.shift()) {
      const outcome = await askCase(trial, one).catch((error) => (isUserError(error) ? error : Promise.reject(error)));
      if (isUserError(outcome)) {
        failure = outcome;
        failuresInARow += 1;
        if (failuresInARow >= MOST_FAILURES_IN_A_ROW) waiting.length = 0;
      } else {
        results.add(outcome);
        done += 1;
        failuresInARow = 0;
      }
      onProgress({ id: one.id, done, outcome });
    }
  }
  await Promise.all(Array.from({ length: concurrency }, work));
  return { done, failure };
}

/** Of all that the model is shown. Labels are left out, so mending one does not cost a new run. */
export function fingerprintOf({ app, golden }: Pick<Trial, "app" | "golden">): string {
  const tools = modelTools(app).map(({ name, description, inputSchema }) => [name, description, inputSchema]);
  const prompts = golden.cases.map(({ id, after, prompt }) => [id, after, prompt]);
  const shown = [app.name, app.description, app.instructions, tools, prompts, golden.conversations];
  return createHash("sha256").update(JSON.stringify(shown)).digest("hex").slice(0, 16);
}
