import { isIP } from "node:net";
import parseAddresses from "nodemailer/lib/addressparser";
import type { Environment } from "@/lib/platform/environment";

export interface Mailbox {
  name: string;
  address: string;
}

/** `MAIL_FROM`, else the SMTP user where that is an address, as most mail services require it to be the sender. */
export function configuredSender({ MAIL_FROM, SMTP_URL }: Environment): Mailbox | undefined {
  const written = MAIL_FROM ?? (SMTP_URL ? new URL(SMTP_URL).username.replace("%40", "@") : "");
  const [first] = parseAddresses(written, { flatten: true });
  return first?.address?.includes("@") ? { name: first.name, address: first.address } : undefined;
}

export function senderOf(env: Environment): Mailbox {
  const host = new URL(env.origin).hostname;
  const domain = isIP(host) || host.startsWith("[") ? "localhost" : host;
  return configuredSender(env) ?? { name: "", address: `orders@${domain}` };
}
