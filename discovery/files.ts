import { readFileSync } from "node:fs";
import type { z } from "zod";
import { errorCode, errorMessage, UserError } from "@/lib/contracts/errors";
import { describeIssues } from "@/lib/contracts/issues";

/** Windows editors and PowerShell write a byte order mark, and at times UTF-16. */
export function readText(file: string): string {
  try {
    const bytes = readFileSync(file);
    return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
  } catch (error) {
    const reason = errorCode(error) === "ENOENT" ? "there is no such file" : errorMessage(error);
    throw new UserError(`Cannot read ${file}: ${reason}.`, "Check the path.");
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param what the kind of file, like "a golden set" */
export function readJsonFile<Schema extends z.ZodType>(file: string, schema: Schema, what: string): z.output<Schema> {
  const value = parseJson(readText(file));
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const reason = value === undefined ? "It is not valid JSON." : describeIssues(parsed.error);
  throw new UserError(`${file} is not ${what}. ${reason}`, "See docs/discovery.md for the format.");
}

/** Runs a write, and explains a path that cannot be written to. */
export function writingTo<Value>(path: string, write: () => Value): Value {
  try {
    return write();
  } catch (error) {
    if (!errorCode(error)?.startsWith("E")) throw error;
    throw new UserError(`Cannot write ${path} (${errorMessage(error)}).`, "Choose another place with --out.");
  }
}
