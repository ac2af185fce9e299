import { createTransport, type SendMailOptions } from "nodemailer";
import type { Environment } from "@/lib/platform/environment";
import { writeMailFile } from "./mail-files";
import type { Mail } from "./outbox";
import { senderOf } from "./sender";

/** Nodemailer waits up to ten minutes by default. An option in `SMTP_URL` wins over these. */
const TIME_OUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 30_000 };

const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

type Message = Pick<Mail, "senderName" | "recipient" | "subject" | "text"> &
  Partial<Pick<Mail, "messageId" | "replyTo" | "html">>;

export async function send(env: Environment, smtpUrl: string, mail: Message): Promise<void> {
  await createTransport(withSafeOptions(smtpUrl)).sendMail(messageOf(env, mail));
}

export async function saveAsFile(env: Environment, mail: Mail): Promise<void> {
  const writer = createTransport({ streamTransport: true, buffer: true, newline: "windows" });
  await writeMailFile(env, mail, (await writer.sendMail(messageOf(env, mail))).message);
}

/** Connects and signs in without sending anything. It throws the mail server's error. */
export async function verifySmtp(smtpUrl: string): Promise<void> {
  await createTransport(withSafeOptions(smtpUrl)).verify();
}

/**
 * Only a refusal of the recipient is final. Any other is likely to be the shop's own trouble, which can be mended: mail
 * services refuse an unverified sender or a spent quota after DATA, and some servers put that off until RCPT TO.
 */
export function isFinalRefusal(error: unknown): boolean {
  const { responseCode = 0, command, response = "" } = Object(error) as Partial<SmtpError>;
  // Without the address, which may hold any word.
  const isAboutShop = responseCode === SIGN_IN_REQUIRED || ABOUT_THE_SHOP.test(response.replace(/\S+@\S+/g, ""));
  return command === "RCPT TO" && responseCode >= 500 && !isAboutShop;
}

interface SmtpError {
  responseCode: number;
  command: string;
  response: string;
}

const SIGN_IN_REQUIRED = 530;
/** By RFC 3463's codes for policy, congestion and a bad sender, or else by the server's words. */
const ABOUT_THE_SHOP = /\b5\.(7\.\d+|4\.5|1\.[78])\b|sender|relay(ing| access| not)|quota|limit|authenticat/i;

function messageOf(env: Environment, mail: Message): SendMailOptions {
  const sender = senderOf(env);
  return {
    messageId: mail.messageId,
    from: { name: sender.name || mail.senderName, address: sender.address },
    // As objects, since nodemailer reads a string as a list of addresses.
    to: { name: "", address: mail.recipient },
    replyTo: mail.replyTo ? { name: "", address: mail.replyTo } : undefined,
    subject: mail.subject,
    text: mail.text,
    html: mail.html,
    headers: { "Auto-Submitted": "auto-generated" },
  };
}

function withSafeOptions(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  for (const [name, ms] of Object.entries(TIME_OUTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(ms));
  }
  // Left to itself, nodemailer signs in unencrypted wherever a server, or someone in between, offers no STARTTLS.
  if (url.password && !THIS_MACHINE.includes(url.hostname.toLowerCase())) {
    url.searchParams.set("requireTLS", "true");
    for (const name of ["ignoreTLS", "opportunisticTLS"]) url.searchParams.delete(name);
  }
  return url.href;
}
