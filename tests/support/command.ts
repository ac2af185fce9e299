import { type ChildProcess, fork, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import path from "node:path";
import { environmentVariables } from "@/lib/platform/environment-schema";
import { ROOT } from "./scratch";

type Variables = Record<string, string>;
type Report = { stream: "stdout" | "stderr"; text: string } | { code: number };

/** Blank values, so that neither the developer's `.env` nor their shell reaches a test's shop. */
const UNSET = Object.fromEntries(Object.keys(environmentVariables.shape).map((name) => [name, ""]));

const alive = new Set<ChildProcess>();
process.on("exit", () => alive.forEach((child) => child.kill("SIGKILL")));

/** Processes that wait for a command. Servers have their own, since Next.js changes a process for good. */
const idle = { serve: new Set<ChildProcess>(), other: new Set<ChildProcess>() };

/** Runs the built `giftgenius` to its end, in a process apart from the test's. */
export function runCommand(args: string[], variables: Variables, cwd = ROOT) {
  return startCommand(args, variables, cwd).ended;
}

/** Starts it in a process that has run it before, if one is free. A signal to `child` acts as it would on a new one. */
export function startCommand(args: string[], variables: Variables, cwd = ROOT) {
  const pool = args[0] === "serve" ? idle.serve : idle.other;
  const child = [...pool].at(-1) ?? startRunner(pool);
  pool.delete(child);
  child.channel?.ref();
  child.ref();
  const { print, ...printed } = newOutput();
  const ended = new Promise<number | null>((resolve) => {
    function onReport(report: Report) {
      if ("stream" in report) return print(report.stream, report.text);
      child.off("message", onReport).off("exit", resolve);
      // While it waits, it must not keep a script from exiting.
      child.channel?.unref();
      child.unref();
      pool.add(child);
      resolve(report.code);
    }
    child.on("message", onReport).on("exit", resolve);
  });
  child.send({ args, env: environmentOf(variables), cwd });
  return { child, ...printed, ended: ended.then((code) => ({ code, ...printed.output })) };
}

/** Starts it in a new process, for tests of how it starts and exits, and for measuring it. */
export function spawnCommand(args: string[], variables: Variables, cwd = ROOT, packageRoot = ROOT) {
  const env = environmentOf(variables);
  const bin = path.join(packageRoot, "bin/giftgenius.js");
  const child = watched(spawn(process.execPath, [bin, ...args], { env, cwd }));
  const { print, ...printed } = newOutput();
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => print(stream, text));
  }
  const ended = once(child, "close").then(([code]) => ({ code: code as number | null, ...printed.output }));
  return { child, ...printed, ended };
}

function startRunner(pool: Set<ChildProcess>) {
  const file = path.join(import.meta.dirname, "command-runner.js");
  const child = watched(fork(file, { execArgv: [], stdio: ["ignore", "ignore", "inherit", "ipc"] }));
  return child.on("exit", () => pool.delete(child));
}

function watched<Child extends ChildProcess>(child: Child) {
  alive.add(child);
  return child.on("exit", () => alive.delete(child));
}

function environmentOf(variables: Variables) {
  if (!variables.GIFTGENIUS_DATA) throw new Error("Give the command a data folder: see newShopVariables.");
  return { ...process.env, ...UNSET, ...variables };
}

/** `output` grows as the command prints, and `printing` tells of each addition. */
function newOutput() {
  const output = { stdout: "", stderr: "" };
  const printing = new EventEmitter();
  function print(stream: "stdout" | "stderr", text: string) {
    output[stream] += text;
    printing.emit(stream);
  }
  return { output, printing, print };
}
