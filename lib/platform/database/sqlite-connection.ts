import { setTimeout as sleep } from "node:timers/promises";
import Libsql from "libsql";
import { errorCode } from "@/lib/contracts/errors";

/** How long a write waits for another process's, with the event loop free. */
export const LOCK_WAIT_MS = 20_000;
/** How long anything else waits, which does block. Only recovery after a crash, or a checkpoint, ever has to. */
export const BUSY_TIMEOUT_MS = 5000;
const LONGEST_NAP_MS = 20;
const MOST_STATEMENTS = 200;

export interface Statement {
  sql: string;
  args: unknown[];
}

export interface Result {
  columns: string[];
  columnTypes: string[];
  rows: unknown[];
  rowsAffected: number;
}

interface Prepared extends Pick<Result, "columns" | "columnTypes"> {
  statement: Libsql.Statement<unknown[]>;
}

/**
 * One connection to a SQLite file. The driver never resets a prepared statement that failed as busy, and until it is
 * reset its connection commits nothing and reads an old snapshot. So the write lock is taken by `exec`, which leaves
 * no statement behind, and a connection on which a statement was busy all the same is replaced.
 */
export class SqliteConnection {
  private db: Libsql.Database;
  /** Kept because the driver frees a statement's memory only long after its last use. */
  private readonly prepared = new Map<string, Prepared>();
  private gaveUpAt = 0;

  constructor(private readonly file: string) {
    this.db = this.open();
  }

  /** A full disk makes SQLite roll back by itself. */
  get inTransaction(): boolean {
    return this.db.inTransaction;
  }

  run({ sql, args }: Statement): Result {
    const values = args.map((value) => (typeof value === "boolean" ? Number(value) : value));
    try {
      const { statement, ...shape } = this.prepare(sql);
      return shape.columns.length > 0
        ? { ...shape, rows: statement.all(values).map(withSmallIntegers), rowsAffected: 0 }
        : { ...shape, rows: [], rowsAffected: statement.run(values).changes };
    } catch (error) {
      if (isBusy(error)) {
        this.close();
        this.db = this.open();
      }
      throw error;
    }
  }

  /** Takes the write lock at once, since a transaction that began by reading could not wait for it later. */
  async begin(): Promise<void> {
    // Writes that were queued behind one that gave up have waited as well.
    const deadline = Date.now() + (Date.now() - this.gaveUpAt < LONGEST_NAP_MS ? 0 : LOCK_WAIT_MS);
    for (let nap = 1; ; nap = Math.min(2 * nap, LONGEST_NAP_MS)) {
      try {
        this.db.exec("PRAGMA busy_timeout=0; BEGIN IMMEDIATE");
        return;
      } catch (error) {
        if (!isBusy(error)) throw error;
      } finally {
        this.db.exec(`PRAGMA busy_timeout=${BUSY_TIMEOUT_MS}`);
      }
      if (Date.now() >= deadline) break;
      await sleep(nap);
    }
    this.gaveUpAt = Date.now();
    throw new Error("another process has kept the database locked");
  }

  commit(): void {
    try {
      this.db.exec("COMMIT");
    } finally {
      this.rollBack();
    }
  }

  rollBack(): void {
    if (this.inTransaction) this.db.exec("ROLLBACK");
  }

  close(): void {
    this.rollBack();
    this.prepared.clear();
    this.db.close();
  }

  private open(): Libsql.Database {
    const db = new Libsql(this.file, { timeout: BUSY_TIMEOUT_MS });
    // Erased personal data would otherwise stay readable in the file's free pages.
    db.exec("PRAGMA secure_delete=ON");
    return db;
  }

  private prepare(sql: string): Prepared {
    let prepared = this.prepared.get(sql);
    if (!prepared) {
      const statement = this.db.prepare(sql).safeIntegers(true);
      const columns = statement.columns();
      if (columns.length > 0) statement.raw(true);
      const columnTypes = columns.map(({ type }) => type ?? "");
      prepared = { statement, columns: columns.map(({ name }) => name), columnTypes };
      if (this.prepared.size === MOST_STATEMENTS) this.prepared.clear();
      // A pragma takes effect as it is prepared.
      if (!sql.startsWith("PRAGMA")) this.prepared.set(sql, prepared);
    }
    return prepared;
  }
}

function isBusy(error: unknown): boolean {
  return errorCode(error)?.startsWith("SQLITE_BUSY") ?? false;
}

function withSmallIntegers(row: unknown): unknown[] {
  return (row as unknown[]).map((value) =>
    typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value,
  );
}
