import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { scratchDisk } from "./scratch-disk.js";

/** Spares the work that only a database with a future needs. */
const THROWAWAY = "-c fsync=off -c full_page_writes=off -c autovacuum=off -c wal_level=minimal -c max_wal_senders=0";

/**
 * @typedef {object} ScratchPostgres
 * @property {string} url
 * @property {() => void} start
 * @property {() => void} stop ends every connection, and keeps the data for another start
 * @property {() => void} remove
 */

/**
 * The folder of PostgreSQL's server programs, which Debian keeps off the PATH.
 * @returns {string | undefined}
 */
export function findPostgres() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).map((name) => path.join(debian, name, "bin")) : [];
  const folders = [...(process.env.PATH ?? "").split(path.delimiter), ...versions];
  return folders.find((folder) =>
    ["initdb", "pg_ctl", "postgres"].every((name) => existsSync(path.join(folder, name))),
  );
}

/**
 * A new, running server on a free loopback port.
 * @param {string} programs from `findPostgres`
 * @param {{ durable?: boolean }} [options] `durable` waits for the disk at each commit and tidies up, as a real server does
 * @returns {Promise<ScratchPostgres>}
 */
export async function startScratchPostgres(programs, { durable = false } = {}) {
  const folder = mkdtempSync(path.join(durable ? tmpdir() : scratchDisk(), "giftgenius-postgres-"));
  // PostgreSQL refuses to run as root, so root runs it as nobody.
  const user = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const port = await freePort();

  /** @type {(program: string, ...args: string[]) => void} */
  const control = (program, ...args) => {
    execFileSync(path.join(programs, program), ["-D", path.join(folder, "data"), ...args], {
      cwd: folder,
      stdio: "pipe",
      ...user,
    });
  };
  const options = `-p ${port} -h 127.0.0.1 -k "${folder}" -c max_connections=300 ${durable ? "" : THROWAWAY}`;
  const start = () => control("pg_ctl", "start", "--wait", "-o", options, "-l", path.join(folder, "log"));
  const stop = () => control("pg_ctl", "stop", "--wait", "-m", "immediate");

  control("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
  start();
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    remove() {
      if (existsSync(path.join(folder, "data/postmaster.pid"))) stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
