import { z } from "zod";
import { UserError } from "@/lib/contracts/errors";
import { describeIssues } from "@/lib/contracts/issues";
import { quote } from "@/lib/contracts/text";
import type { Tool } from "./define-tool";

/** A call's arguments, checked, or an error from which a model can mend its call. */
export function parseArguments(tool: Tool, args: unknown): Record<string, unknown> {
  const parsed = tool.input.safeParse(withoutNulls(args ?? {}), { error: explain });
  if (parsed.success) return parsed.data;
  throw new UserError(describeIssues(parsed.error), `Correct the arguments and call ${tool.name} again.`);
}

/** Models often write `null` for an argument that they mean to leave out. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== "object" || value === null) return value;
  const given = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(given.map(([name, field]) => [name, withoutNulls(field)]));
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.input === undefined) return `is required (${issue.expected})`;
  if (issue.code !== "unrecognized_keys" || !(issue.inst instanceof z.ZodObject)) return undefined;
  const unknown = issue.keys.slice(0, 5).map((key) => quote(key, 40));
  return `Unknown argument ${unknown.join(", ")}. The known ones are ${Object.keys(issue.inst.shape).join(", ")}`;
}
