import type { z } from "zod";
import { clip } from "./text";

const MOST_ISSUES = 5;

/** A failed check in plain sentences, each naming its field: "budget.max: Too small: expected number to be >0." */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, MOST_ISSUES)
    .map(({ path, message }) => clip(path.length > 0 ? `${path.join(".")}: ${message}` : message, 600))
    .map((sentence) => `${sentence}.`)
    .join(" ");
}
