import type { ShopContext } from "@/lib/catalog/storefront";
import { errorMessage } from "@/lib/contracts/errors";
import { email } from "@/lib/contracts/fields";
import { clip } from "@/lib/contracts/text";
import { orderMailMessages } from "@/lib/i18n/messages";
import { send } from "@/lib/mail/transport";
import { plainLine } from "../plain-text";
import { refusal } from "./refusals";

/**
 * Sends one mail at once, past the outbox, and gives the mail server's words if it refuses. Signing in proves little:
 * most services refuse a sender only when they have the whole message.
 */
export async function sendTestMail(shop: ShopContext, to: string): Promise<string | undefined> {
  const recipient = email.safeParse(to).data;
  if (!recipient) throw refusal("bad_email");
  if (!shop.env.SMTP_URL) throw refusal("no_mail_server");
  const { name, language } = await shop.storefront();
  const t = orderMailMessages(language);
  const message = { senderName: name, recipient, subject: t("testMail"), text: t("testMailNote") };
  return send(shop.env, shop.env.SMTP_URL, message).then(
    () => undefined,
    (error: unknown) => clip(plainLine(errorMessage(error)), 300),
  );
}
