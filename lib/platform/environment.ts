import { existsSync, readFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseEnv } from "node:util";
import { UserError } from "@/lib/contracts/errors";
import { checkedVariables, type EnvironmentVariables } from "./environment-schema";
import { findHomeFolder, findPackageRoot } from "./folders";

export type DatabaseAddress = { provider: "sqlite"; file: string } | { provider: "postgresql"; url: string };

/** The variables under their own names, and what follows from them. */
export interface Environment extends EnvironmentVariables {
  packageRoot: string;
  dataFolder: string;
  database: DatabaseAddress;
  /** What links begin with: `PUBLIC_URL`, else the address served. It has no closing slash. */
  origin: string;
}

type Variables = Record<string, string | undefined>;

/** The process's environment over the `.env` file. */
export function loadEnvironment(): Environment {
  const file = path.join(findHomeFolder(findPackageRoot()), ".env");
  const fromFile = existsSync(file) ? parseEnv(readFileSync(file, "utf8")) : {};
  return parseEnvironment({ ...fromFile, ...process.env });
}

export function parseEnvironment(variables: Variables): Environment {
  const given = Object.entries(variables).filter(([, value]) => value?.trim());
  const parsed = checkedVariables.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const faults = parsed.error.issues.map((issue) => `${issue.path.join()} ${issue.message}.`);
    throw new UserError(faults.join(" "), "Mend it in .env or the environment; .env.example lists every variable.");
  }
  const packageRoot = findPackageRoot();
  const home = findHomeFolder(packageRoot);
  const dataFolder = path.resolve(home, parsed.data.GIFTGENIUS_DATA);
  const database = databaseAddress(parsed.data.DATABASE_URL, home, dataFolder);
  return { ...parsed.data, packageRoot, dataFolder, database, origin: originOf(parsed.data) };
}

/** `PORT=0` lets the system choose, so the origin is known only once the server listens. */
export function servedOn(env: Environment, port: number): Environment {
  return { ...env, PORT: port, origin: originOf({ ...env, PORT: port }) };
}

function originOf({ PUBLIC_URL, HOST, PORT }: EnvironmentVariables): string {
  if (PUBLIC_URL) return new URL(PUBLIC_URL).origin;
  const host = HOST === "0.0.0.0" || HOST === "::" ? "localhost" : HOST;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${PORT}`;
}

function databaseAddress(url: string | undefined, home: string, dataFolder: string): DatabaseAddress {
  if (!url) return { provider: "sqlite", file: path.join(dataFolder, "giftgenius.db") };
  if (!url.startsWith("file:")) return { provider: "postgresql", url };
  const file = url.startsWith("file://") ? fileURLToPath(url) : url.slice("file:".length);
  return { provider: "sqlite", file: path.resolve(home, file) };
}
