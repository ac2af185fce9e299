import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { parseEnvironment } from "@/lib/platform/environment";
import { ROOT } from "./scratch";

export function sqliteFileOf(variables: Record<string, string>) {
  const { database } = parseEnvironment(variables);
  if (database.provider !== "sqlite") throw new Error("This test needs a shop on SQLite.");
  return database.file;
}

/** Takes a SQLite shop's write lock in another process. The result lets go of it. */
export async function holdWriteLock(variables: Record<string, string>) {
  const script = `const db = new (require("libsql"))(process.argv[1], { timeout: 30000 });
    db.exec("BEGIN IMMEDIATE"); console.log("held"); process.stdin.resume().on("end", () => db.exec("ROLLBACK"));`;
  const child = spawn(process.execPath, ["-e", script, sqliteFileOf(variables)], { cwd: ROOT });
  onTestFinished(() => void child.kill());
  await once(child.stdout, "data");
  return async () => {
    child.stdin.end();
    await once(child, "exit");
  };
}

/** Linux can limit the size of one process's files, which to that process is a full disk. */
export const CAN_LIMIT_FILES = spawnSync("prlimit", ["--version"]).status === 0;

export function limitFileSize(pid: number, bytes: number | "unlimited") {
  execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
}

export const healthOf = async (url: string) => {
  const response = await fetch(`${url}/api/health`);
  return { status: response.status, ...((await response.json()) as object) };
};
