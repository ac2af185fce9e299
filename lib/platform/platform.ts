import { mkdirSync } from "node:fs";
import { errorMessage, UserError } from "@/lib/contracts/errors";
import { type Database, openDatabase } from "./database/database";
import type { Environment } from "./environment";
import { createLog, type Logger } from "./log";

export interface Platform {
  env: Environment;
  db: Database;
  log: Logger;
}

/** Opens and migrates the database. Close it with `db.$disconnect()`. */
export async function openPlatform(env: Environment): Promise<Platform> {
  try {
    mkdirSync(env.dataFolder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new UserError(
      `The data folder cannot be made (${errorMessage(error)}).`,
      "Set GIFTGENIUS_DATA to a folder that you may write to.",
    );
  }
  return { env, db: await openDatabase(env), log: createLog(env.LOG_LEVEL) };
}
