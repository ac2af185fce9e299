import { UserError } from "@/lib/contracts/errors";
import type { Prisma, Queries } from "@/lib/platform/database/database";
import type { Job } from "@/lib/platform/jobs";
import type { Platform } from "@/lib/platform/platform";
import { newToken } from "@/lib/platform/token";

export const SESSION_DAYS = 90;
const HOUR_MS = 3_600_000;

export type Session = Prisma.GiftSessionGetPayload<object>;

/** Resumes the session of that id, or starts one. */
export async function openSession(db: Queries, sessionId: string | undefined, locale: string): Promise<Session> {
  const used = { locale, usedAt: new Date() };
  if (sessionId === undefined)
    return db.giftSession.create({ data: { id: newToken(), shareToken: newToken(), ...used } });

  const [session] = await db.giftSession.updateManyAndReturn({ where: { id: sessionId }, data: used });
  if (session) return session;
  throw new UserError(
    `No session has that sessionId; one ends after ${SESSION_DAYS} days without use.`,
    "Leave sessionId out to start a new one.",
    { code: "unknown_session", facts: {} },
  );
}

export function purgeSessionsJob({ db }: Platform): Job {
  return {
    name: "purge-sessions",
    everyMs: HOUR_MS,
    async run() {
      const daysAgo = (days: number): Date => new Date(Date.now() - days * 24 * HOUR_MS);
      await db.giftSession.deleteMany({ where: { usedAt: { lt: daysAgo(SESSION_DAYS) } } });
    },
  };
}
