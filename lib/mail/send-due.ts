import { errorMessage } from "@/lib/contracts/errors";
import { clip } from "@/lib/contracts/text";
import type { Platform } from "@/lib/platform/platform";
import type { Mail } from "./outbox";
import { deliver, isFinalRefusal } from "./transport";

const AT_ONCE = 5;
/** How long a mail waits after its sender has died. A live sender keeps renewing it. */
const CLAIM_MS = 15_000;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 3_600_000;
/** RFC 5321 asks for four or five days of attempts. */
const GIVE_UP_AFTER_MS = 5 * 86_400_000;

export interface SendOptions {
  /** Mail is due if it was by this time. */
  now?: Date;
  stopping?: AbortSignal;
}

/** Sends all that is due, and gives the mails that it gave up on. Any number of instances may run it at once. */
export async function sendDueMail(platform: Platform, { now = new Date(), stopping }: SendOptions): Promise<Mail[]> {
  const givenUp: Mail[] = [];
  while (!stopping?.aborted) {
    const due = await platform.db.mail.findMany({
      where: { status: "queued", nextAttemptAt: { lte: now } },
      orderBy: { nextAttemptAt: "asc" },
      take: AT_ONCE,
    });
    if (due.length === 0) break;
    const outcomes = await Promise.all(due.map((mail) => attempt(platform, mail, now)));
    givenUp.push(...due.filter((_, index) => outcomes[index] === "failed"));
  }
  return givenUp;
}

async function attempt({ db, env, log }: Platform, mail: Mail, now: Date): Promise<"failed" | undefined> {
  const after = (ms: number): Date => new Date(Math.max(Date.now(), now.getTime()) + ms);
  // If the address is corrected meanwhile, this attempt says nothing about the mail, which is still owed.
  const addressed = { id: mail.id, recipient: mail.recipient };
  const mine = { ...addressed, status: "queued", attempts: mail.attempts + 1 };
  const claim = await db.mail.updateMany({
    where: { ...mine, attempts: mail.attempts },
    data: { attempts: mine.attempts, nextAttemptAt: after(CLAIM_MS) },
  });
  if (claim.count === 0) return;

  const renew = (): Promise<unknown> => db.mail.updateMany({ where: mine, data: { nextAttemptAt: after(CLAIM_MS) } });
  try {
    await whileRenewing(renew, deliver(env, mail));
  } catch (error) {
    log.warn({ err: error, order: mail.orderNumber, attempt: mine.attempts }, "mail not sent");
    const final = isFinalRefusal(error) || now.getTime() - mail.dueAt.getTime() > GIVE_UP_AFTER_MS;
    const data = {
      status: final ? "failed" : "queued",
      lastError: clip(errorMessage(error).replace(/\p{Cc}+/gu, " "), 300),
      nextAttemptAt: after(Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** mail.attempts)),
    };
    const { count } = await db.mail.updateMany({ where: mine, data });
    return final && count === 1 ? "failed" : undefined;
  }
  await db.mail.updateMany({
    where: addressed,
    data: { status: "sent", sentAt: new Date(), lastError: null, text: "", html: "" },
  });
}

async function whileRenewing(renew: () => Promise<unknown>, work: Promise<void>): Promise<void> {
  // A renewal that fails is made up for by the next.
  const timer = setInterval(() => void renew().catch(() => undefined), CLAIM_MS / 5);
  await work.finally(() => clearInterval(timer));
}
