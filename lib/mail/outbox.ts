import { randomBytes } from "node:crypto";
import type { Prisma, Queries } from "@/lib/platform/database/database";
import type { Environment } from "@/lib/platform/environment";
import type { Platform } from "@/lib/platform/platform";
import { type Letter, letterText } from "./letter";
import { letterHtml } from "./letter-html";
import { removeMailFilesBefore } from "./mail-files";
import { senderOf } from "./sender";

export type Mail = Prisma.MailGetPayload<object>;
export type Audience = "buyer" | "recipient" | "merchant";
/** The statuses are described in prisma/schema/mail.prisma. */
export type MailStatus = "queued" | "unsent" | "failed" | "sent" | "saved";

export interface Envelope {
  orderNumber: string;
  audience: Audience;
  to: string;
  replyTo?: string;
  /** Not before this; now if left out. */
  dueAt?: Date;
  fileOnly?: boolean;
  /** The name under which `withdrawMail` takes it back. */
  trueWhile?: string;
}

/** A mail as the merchant sees it in a list. A queued one with an error is still being tried. */
export interface MailRecord {
  id: string;
  orderNumber: string;
  audience: Audience;
  recipient: string;
  subject: string;
  status: MailStatus;
  attempts: number;
  lastError: string | null;
  dueAt: Date;
  sentAt: Date | null;
}

/** Stands for the merchant until their address is known. */
export const UNKNOWN_MERCHANT = "shop@localhost";

const MOST_LISTED = 200;
const DONE = ["sent", "saved"];
const OWED = { status: { notIn: DONE } };
const IN_TROUBLE = { ...OWED, lastError: { not: null } };

/** Call it in the transaction of the change that the mail tells of, so that both happen or neither. */
export async function queueMail(tx: Queries, env: Environment, envelope: Envelope, letter: Letter): Promise<void> {
  const { to, dueAt = new Date(), ...rest } = envelope;
  const id = randomBytes(12).toString("hex");
  const from = letter.blocks.find(({ until }) => until)?.until;
  const undated = from && { from, ...bodiesOf({ ...letter, blocks: letter.blocks.filter(({ until }) => !until) }) };
  await tx.mail.create({
    data: {
      ...rest,
      id,
      messageId: `<${id}@${senderOf(env).address.split("@").at(-1)}>`,
      status: "queued",
      recipient: to,
      senderName: letter.masthead,
      subject: letter.subject,
      ...bodiesOf(letter),
      undated: undated && JSON.stringify(undated),
      dueAt,
      nextAttemptAt: dueAt,
    },
  });
}

function bodiesOf(letter: Letter): Pick<Mail, "text" | "html"> {
  return { text: letterText(letter), html: letterHtml(letter) };
}

/** The mail without any promise of a date that has passed. */
export function asOf(now: Date, mail: Mail): Mail {
  if (!mail.undated) return mail;
  const { from, text, html } = JSON.parse(mail.undated) as Record<"from" | "text" | "html", string>;
  return new Date(from) <= now ? { ...mail, text, html } : mail;
}

/** Takes back the mail that waits for one reader, so that a corrected one can go instead. Gives whether there was any. */
export async function takeBackMail(
  tx: Queries,
  where: Pick<Envelope, "orderNumber" | "audience" | "trueWhile"> & { recipient?: string },
): Promise<boolean> {
  return (await tx.mail.deleteMany({ where: { ...where, ...OWED } })).count > 0;
}

/** Takes back an order's mail that has not gone yet and is no longer true, such as a refunded gift that waits for its day. */
export async function withdrawMail(tx: Queries, orderNumber: string, untrue: string[]): Promise<void> {
  await tx.mail.deleteMany({ where: { orderNumber, trueWhile: { in: untrue }, ...OWED } });
}

/** Deletes an order's mail to a person, and the waiting notices that name them. Another recipient's gift stays. */
export async function forgetInMail(tx: Queries, orderNumber: string, namesAndAddresses: string[]): Promise<void> {
  const theirs = (await tx.mail.findMany({ where: { orderNumber } })).filter(({ audience, recipient, text }) =>
    namesAndAddresses.some((each) => (audience === "recipient" ? recipient === each : text.includes(each))),
  );
  await tx.mail.deleteMany({ where: { id: { in: theirs.map(({ id }) => id) } } });
}

/** Whether a gift, or the link to one, has yet to reach an order's recipient. */
export async function isGiftOwed(db: Queries, orderNumber: string): Promise<boolean> {
  return (await db.mail.count({ where: { orderNumber, audience: "recipient", ...OWED } })) > 0;
}

export function mailOfOrder(db: Queries, orderNumber: string): Promise<MailRecord[]> {
  return listMail(db, { orderNumber });
}

/** Mail that was given up on, whose last attempt failed, or that waits for a mail server. */
export function failedMail(db: Queries): Promise<MailRecord[]> {
  return listMail(db, IN_TROUBLE);
}

export function countFailedMail(db: Queries): Promise<number> {
  return db.mail.count({ where: IN_TROUBLE });
}

/** Starts a failed mail's attempts afresh, at a corrected address if one is given. False if there is no such mail. */
export async function requeueMail(db: Queries, id: string, recipient?: string): Promise<boolean> {
  return (await db.mail.updateMany({ where: { id, ...IN_TROUBLE }, data: { ...afresh(), recipient } })).count === 1;
}

/** For when the mail service is mended. Gives how many there were. */
export async function requeueAllMail(db: Queries): Promise<number> {
  return (await db.mail.updateMany({ where: IN_TROUBLE, data: afresh() })).count;
}

function afresh(): Prisma.MailUpdateManyMutationInput {
  const now = new Date();
  return { status: "queued", attempts: 0, lastError: null, dueAt: now, nextAttemptAt: now };
}

/** Points an order's unsent mail for its buyer or recipient at a corrected address. Each keeps its date. */
export async function readdressMail(tx: Queries, orderNumber: string, wrong: string, recipient: string): Promise<void> {
  await tx.mail.updateMany({
    where: { orderNumber, recipient: wrong, audience: { not: "merchant" }, ...OWED },
    data: { recipient },
  });
}

/** Owed mail stays until it is sent, taken back or erased: it may be the only copy of what someone paid for. */
export async function purgeSentMail({ db, env }: Platform, before: Date): Promise<void> {
  await db.mail.deleteMany({ where: { status: { in: DONE }, sentAt: { lt: before } } });
  await removeMailFilesBefore(env, before);
}

async function listMail(db: Queries, where: Prisma.MailWhereInput): Promise<MailRecord[]> {
  const rows = await db.mail.findMany({
    where,
    omit: {
      text: true,
      html: true,
      undated: true,
      messageId: true,
      senderName: true,
      replyTo: true,
      nextAttemptAt: true,
      fileOnly: true,
      trueWhile: true,
    },
    orderBy: { dueAt: "desc" },
    take: MOST_LISTED,
  });
  return rows as MailRecord[];
}
