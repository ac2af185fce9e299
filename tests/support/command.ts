import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { environmentVariables } from "@/lib/platform/environment-schema";
import { ROOT } from "./scratch";

/** Blank values, so that neither the developer's `.env` nor their shell reaches a test's shop. */
const UNSET = Object.fromEntries(Object.keys(environmentVariables.shape).map((name) => [name, ""]));

/** Starts the built `giftgenius`. `output` grows as it prints. */
export function spawnCommand(args: string[], variables: Record<string, string>, cwd = ROOT) {
  if (!variables.GIFTGENIUS_DATA) throw new Error("Give the command a data folder: see newShopVariables.");
  const env = { ...process.env, ...UNSET, ...variables };
  const child: ChildProcessWithoutNullStreams = spawn(
    process.execPath,
    [path.join(ROOT, "bin/giftgenius.js"), ...args],
    { env, cwd },
  );
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const ended = once(child, "close").then(([code]) => ({ code: code as number | null, ...output }));
  return { child, output, ended };
}

export function runCommand(args: string[], variables: Record<string, string>, cwd = ROOT) {
  return spawnCommand(args, variables, cwd).ended;
}
