import { hostname } from "node:os";
import { errorCode } from "@/lib/contracts/errors";
import type { Database, Queries } from "./database/database";
import { newToken } from "./token";

export type LeaseOutcome<Value> = { ran: true; value: Value } | { ran: false };

/**
 * Runs `work` unless another process holds the lease of that name. The lease is renewed while the work lasts, so
 * `lastsMs` is only how long others wait after its holder dies. On the same machine they need not wait at all.
 */
export async function withLease<Value>(
  db: Database,
  name: string,
  lastsMs: number,
  work: () => Promise<Value>,
): Promise<LeaseOutcome<Value>> {
  const holder = `${thisProcess()} ${newToken()}`;
  const until = (): Date => new Date(Date.now() + lastsMs);
  if (!(await claim(db, name, holder, until()))) return { ran: false };

  const mine = { name, holder };
  const renewal = setInterval(() => {
    // A renewal that fails is made up for by the next.
    db.lease.updateMany({ where: mine, data: { until: until() } }).catch(() => undefined);
  }, lastsMs / 3);
  try {
    return { ran: true, value: await work() };
  } finally {
    clearInterval(renewal);
    // A lease that cannot be given back runs out, and the work's own outcome matters more.
    await db.lease.updateMany({ where: mine, data: { until: new Date(0) } }).catch(() => undefined);
  }
}

export async function isLeased(db: Queries, name: string): Promise<boolean> {
  const lease = await db.lease.findUnique({ where: { name } });
  return lease !== null && isHeld(lease);
}

function isHeld({ until, holder }: { until: Date; holder: string }): boolean {
  return until > new Date() && !hasDied(holder);
}

async function claim(db: Database, name: string, holder: string, until: Date): Promise<boolean> {
  const current = await db.lease.findUnique({ where: { name } });
  if (!current) {
    try {
      await db.lease.create({ data: { name, holder, until } });
      return true;
    } catch (error) {
      if (errorCode(error) === "P2002") return false;
      throw error;
    }
  }
  if (isHeld(current)) return false;
  const { count } = await db.lease.updateMany({ where: current, data: { holder, until } });
  return count === 1;
}

export function thisProcess(): string {
  return `${hostname()} ${process.pid}`;
}

/** Whether a text that begins with some process's `thisProcess()` is from one on this machine that has ended. */
export function hasDied(holder: string): boolean {
  const [host, pid] = holder.split(" ");
  if (host !== hostname()) return false;
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}
