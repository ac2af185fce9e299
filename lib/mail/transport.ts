import { createTransport, type SendMailOptions } from "nodemailer";
import { errorCode } from "@/lib/contracts/errors";
import type { Environment } from "@/lib/platform/environment";
import { writeMailFile } from "./mail-files";
import type { Mail } from "./outbox";
import { senderOf } from "./sender";

/** Nodemailer waits up to ten minutes by default. An option in `SMTP_URL` wins over these. */
const TIME_OUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 30_000 };

const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

export async function send(env: Environment, smtpUrl: string, mail: Mail): Promise<void> {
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

/** A 5xx for the sign-in or the sender is a wrong setting, which can be mended. One for this mail is final. */
export function isFinalRefusal(error: unknown): boolean {
  const { responseCode = 0, command } = Object(error) as { responseCode?: number; command?: string };
  const aboutThisMail = command === "RCPT TO" || errorCode(error) === "EMESSAGE";
  return aboutThisMail && responseCode >= 500 && responseCode !== SIGN_IN_REQUIRED;
}

const SIGN_IN_REQUIRED = 530;

function messageOf(env: Environment, mail: Mail): SendMailOptions {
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
