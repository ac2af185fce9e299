import { z } from "zod";
import { UserError } from "@/lib/contracts/errors";
import { describeIssues } from "@/lib/contracts/issues";
import { quote } from "@/lib/contracts/text";
import type { Tool } from "./define-tool";

/** A call's arguments, checked, or an error from which a model can mend its call. */
export function parseArguments(tool: Tool, args: unknown): Record<string, unknown> {
  const parsed = tool.input.safeParse(asMeant(args ?? {}, tool.input), { error: explain });
  if (parsed.success) return parsed.data;
  throw new UserError(describeIssues(parsed.error), `Correct the arguments and call ${tool.name} again.`);
}

/**
 * Models write `null` or "" for an argument that they mean to leave out, and some hosts send a list, an object or a
 * number as JSON text.
 */
function asMeant(given: unknown, schema: z.core.$ZodType | undefined): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return asMeant(given, schema.unwrap());
  const isStructured = [z.ZodArray, z.ZodObject, z.ZodNumber, z.ZodBoolean].some((type) => schema instanceof type);
  const value = typeof given === "string" && isStructured ? parsedIfJson(given) : given;
  if (Array.isArray(value))
    return schema instanceof z.ZodArray ? value.map((item) => asMeant(item, schema.element)) : value;
  if (typeof value !== "object" || value === null || !(schema instanceof z.ZodObject)) return value;

  const shape = new Map<string, z.ZodType>(Object.entries(schema.shape));
  const isLeftOut = (name: string, field: unknown): boolean =>
    field === null || (field === "" && shape.get(name)?.safeParse(undefined).success === true);
  const fields = Object.entries(value).filter(([name, field]) => !isLeftOut(name, field));
  return Object.fromEntries(fields.map(([name, field]) => [name, asMeant(field, shape.get(name))]));
}

function parsedIfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.input === undefined) return `is required (${issue.expected})`;
  if (issue.code !== "unrecognized_keys" || !(issue.inst instanceof z.ZodObject)) return undefined;
  const unknown = issue.keys.slice(0, 5).map((key) => quote(key, 40));
  return `Unknown argument ${unknown.join(", ")}. The known ones are ${Object.keys(issue.inst.shape).join(", ")}`;
}
