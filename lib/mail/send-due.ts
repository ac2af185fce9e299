import { errorMessage } from "@/lib/contracts/errors";
import { clip } from "@/lib/contracts/text";
import type { Platform } from "@/lib/platform/platform";
import { asOf, type Mail, UNKNOWN_MERCHANT } from "./outbox";
import { isFinalRefusal, saveAsFile, send } from "./transport";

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
  const sendable = platform.env.SMTP_URL ? [{ status: "unsent", recipient: { not: UNKNOWN_MERCHANT } }] : [];
  while (!stopping?.aborted) {
    const due = await platform.db.mail.findMany({
      where: { OR: [{ status: "queued" }, ...sendable], nextAttemptAt: { lte: now } },
      orderBy: { nextAttemptAt: "asc" },
      take: AT_ONCE,
    });
    if (due.length === 0) break;
    // What one person hears of one order goes in turn, so that a correction never arrives before what it corrects.
    const next = due.filter(
      (mail) =>
        mail ===
        due.find(({ orderNumber, recipient }) => orderNumber === mail.orderNumber && recipient === mail.recipient),
    );
    const outcomes = await Promise.all(next.map((mail) => attempt(platform, mail, now)));
    givenUp.push(...next.filter((_, index) => outcomes[index] === "failed"));
  }
  return givenUp;
}

async function attempt({ db, env, log }: Platform, mail: Mail, now: Date): Promise<"failed" | undefined> {
  const after = (ms: number): Date => new Date(Math.max(Date.now(), now.getTime()) + ms);
  // If the address is corrected meanwhile, this attempt says nothing about the mail, which is still owed.
  const addressed = { id: mail.id, recipient: mail.recipient };
  const mine = { ...addressed, status: "queued", attempts: mail.attempts + 1 };
  // The days of attempts begin when there is a mail server to try.
  const dueAt = mail.status === "unsent" ? now : mail.dueAt;
  const claim = await db.mail.updateMany({
    where: { ...addressed, status: mail.status, attempts: mail.attempts },
    data: { ...mine, dueAt, nextAttemptAt: after(CLAIM_MS) },
  });
  if (claim.count === 0) return;

  const renew = (): Promise<unknown> => db.mail.updateMany({ where: mine, data: { nextAttemptAt: after(CLAIM_MS) } });
  const server = mail.fileOnly || mail.recipient === UNKNOWN_MERCHANT ? undefined : env.SMTP_URL;
  try {
    await whileRenewing(renew, server ? send(env, server, asOf(now, mail)) : saveAsFile(env, asOf(now, mail)));
  } catch (error) {
    log.warn({ err: error, order: mail.orderNumber, attempt: mine.attempts }, "mail not sent");
    const final = isFinalRefusal(error) || now.getTime() - dueAt.getTime() > GIVE_UP_AFTER_MS;
    const data = {
      status: final ? "failed" : "queued",
      lastError: clip(errorMessage(error).replace(/\p{Cc}+/gu, " "), 300),
      nextAttemptAt: after(Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** mail.attempts)),
    };
    const { count } = await db.mail.updateMany({ where: mine, data });
    return final && count === 1 ? "failed" : undefined;
  }
  const done = {
    status: server ? "sent" : "saved",
    sentAt: new Date(),
    lastError: null,
    text: "",
    html: "",
    undated: null,
  };
  // A file reaches nobody, so a real order's mail is still owed.
  const unsent = {
    status: "unsent",
    attempts: 0,
    nextAttemptAt: dueAt,
    lastError: env.SMTP_URL ? "The shop has no contact address." : "No mail server is set (SMTP_URL).",
  };
  await db.mail.updateMany({ where: addressed, data: server || mail.fileOnly ? done : unsent });
}

async function whileRenewing(renew: () => Promise<unknown>, work: Promise<void>): Promise<void> {
  // A renewal that fails is made up for by the next.
  const timer = setInterval(() => void renew().catch(() => undefined), CLAIM_MS / 5);
  await work.finally(() => clearInterval(timer));
}
