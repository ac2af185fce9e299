import { appendFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { UserError } from "@/lib/contracts/errors";
import { parseJson, readText, writingTo } from "../files";
import { type Answer, answer, type Answers } from "./answer";

/** The first line. Each later one is an answer, written as it comes, so that a stopped run loses none. */
const header = z.object({
  app: z.string(),
  model: z.string(),
  /** A hash of all that the model was shown. */
  fingerprint: z.string(),
});

export type RunHeader = z.infer<typeof header>;

export interface ResultsFile {
  answered: ReadonlySet<string>;
  add(given: Answer): void;
}

/** Undefined for text of another kind. A line that a kill cut short is passed over. */
export function parseResults(text: string): (RunHeader & Answers) | undefined {
  const [first, ...rest] = text.trim().split("\n").map(parseJson);
  const run = header.safeParse(first).data;
  return run && { ...run, source: run.model, answers: rest.flatMap((line) => answer.safeParse(line).data ?? []) };
}

/** Starts the file, or goes on with the same run in it. It never mixes two runs, nor replaces a file of another kind. */
export function openResults(file: string, run: RunHeader, { restart }: { restart: boolean }): ResultsFile {
  const text = existsSync(file) ? readText(file) : "";
  const earlier = parseResults(text);
  if (text.trim() && !earlier)
    throw new UserError(`${file} holds something other than a run.`, "Choose another --out.");

  const kept = restart ? [] : (earlier?.answers ?? []);
  if (earlier && kept.length > 0 && (earlier.model !== run.model || earlier.fingerprint !== run.fingerprint)) {
    const difference =
      earlier.model === run.model ? "other tools, instructions or prompts" : `the model ${earlier.model}`;
    throw new UserError(
      `${file} holds a run with ${difference}.`,
      "Choose another --out and keep this one as a baseline, or replace it with --restart.",
    );
  }
  writingTo(file, () => {
    mkdirSync(path.dirname(file), { recursive: true });
    if (kept.length === 0) writeFileSync(file, `${JSON.stringify(run)}\n`);
    else if (!text.endsWith("\n")) appendFileSync(file, "\n");
  });
  return {
    answered: new Set(kept.map(({ id }) => id)),
    add: (given) => writingTo(file, () => appendFileSync(file, `${JSON.stringify(given)}\n`)),
  };
}
