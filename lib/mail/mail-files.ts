import { mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Readable } from "node:stream";
import { errorCode } from "@/lib/contracts/errors";
import type { Environment } from "@/lib/platform/environment";

type MailName = Record<"id" | "orderNumber" | "audience", string>;

export function mailFolder({ dataFolder }: Environment): string {
  return path.join(dataFolder, "mail");
}

/** Writes an `.eml` file, whole or not at all. A repeat after a crash replaces it. */
export async function writeMailFile(env: Environment, mail: MailName, content: Buffer | Readable): Promise<void> {
  const file = path.join(mailFolder(env), `${mail.orderNumber}.${mail.audience}.${mail.id}`);
  await mkdir(mailFolder(env), { recursive: true, mode: 0o700 });
  await writeFile(`${file}.part`, content, { mode: 0o600 });
  await rename(`${file}.part`, `${file}.eml`);
}

export async function removeMailFilesOf(env: Environment, orderNumber: string): Promise<void> {
  for (const file of await mailFiles(env)) {
    if (path.basename(file).startsWith(`${orderNumber}.`)) await rm(file, { force: true });
  }
}

export async function removeMailFilesBefore(env: Environment, time: Date): Promise<void> {
  for (const file of await mailFiles(env)) {
    if ((await stat(file)).mtime < time) await rm(file, { force: true });
  }
}

async function mailFiles(env: Environment): Promise<string[]> {
  try {
    const names = await readdir(mailFolder(env));
    return names.filter((name) => /\.(eml|part)$/.test(name)).map((name) => path.join(mailFolder(env), name));
  } catch (error) {
    if (errorCode(error) === "ENOENT") return [];
    throw error;
  }
}
