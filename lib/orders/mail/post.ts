import type { Storefront } from "@/lib/catalog/storefront";
import { email } from "@/lib/contracts/fields";
import { languageOf } from "@/lib/contracts/language";
import { orderMailMessages, orderMessages } from "@/lib/i18n/messages";
import type { Block } from "@/lib/mail/letter";
import { type Envelope, queueMail, UNKNOWN_MERCHANT } from "@/lib/mail/outbox";
import { configuredSender } from "@/lib/mail/sender";
import type { Environment } from "@/lib/platform/environment";
import { buyersPath } from "../order";
import type { OrderChange } from "../order-change";
import type { Truth } from "./truths";

interface Content {
  /** Never holds typed text, which thus stays out of the headers. */
  subject: string;
  heading: string;
  blocks: Block[];
  trueWhile?: Truth;
}

export async function toBuyer(change: OrderChange, heading: string, blocks: Block[], trueWhile?: Truth): Promise<void> {
  const { order, storefront } = change;
  const link: Block = {
    kind: "button",
    label: orderMailMessages(order.locale)("viewOrder"),
    url: storefront.origin + buyersPath(order),
  };
  const content = { subject: `${heading} · ${order.number}`, heading, blocks: [...blocks, link], trueWhile };
  if (order.buyerEmail) await post(change, { audience: "buyer", to: order.buyerEmail }, content);
}

/** It never links to the order page, which shows the price. */
export async function toRecipient(change: OrderChange, to: string, content: Content, dueAt?: Date): Promise<void> {
  await post(change, { audience: "recipient", to, dueAt }, content);
}

export async function toMerchant(
  change: OrderChange,
  heading: string,
  blocks: Block[],
  trueWhile?: Truth,
): Promise<void> {
  const { order, storefront, env } = change;
  const to = merchantAddress(storefront, env) ?? UNKNOWN_MERCHANT;
  const link: Block = {
    kind: "button",
    label: orderMailMessages(storefront.language)("openConsole"),
    url: `${storefront.origin}/admin/orders/${order.number}`,
  };
  const content = { subject: `${heading} · ${order.number}`, heading, blocks: [...blocks, link], trueWhile };
  await post(change, { audience: "merchant", to }, content);
}

async function post(
  { tx, env, storefront, order }: OrderChange,
  envelope: Pick<Envelope, "audience" | "to" | "dueAt">,
  { trueWhile, ...content }: Content,
): Promise<void> {
  const forMerchant = envelope.audience === "merchant";
  const locale = forMerchant ? storefront.language : order.locale;
  const t = orderMessages(locale);
  const { contact } = storefront.settings;
  const replyTo = forMerchant ? (order.buyerEmail ?? undefined) : contactEmail(storefront);
  // Anyone can pay a test order, and so choose both the words and the address.
  const isMerchants = envelope.to.toLowerCase() === merchantAddress(storefront, env)?.toLowerCase();
  const fileOnly = order.test && !(isMerchants && env.SMTP_URL);
  await queueMail(
    tx,
    env,
    { ...envelope, orderNumber: order.number, replyTo, trueWhile, fileOnly },
    {
      ...content,
      language: languageOf(locale),
      subject: order.test ? `[${orderMailMessages(locale)("testMark")}] ${content.subject}` : content.subject,
      masthead: storefront.name,
      warning: order.test ? t("testOrder") : undefined,
      footer: [t("order", { number: order.number }), ...(contact && !forMerchant ? [t("contact", { contact })] : [])],
    },
  );
}

export function merchantAddress(storefront: Storefront, env: Environment): string | undefined {
  return contactEmail(storefront) ?? configuredSender(env)?.address;
}

/** The contact setting is free text, and may hold a telephone number too. */
function contactEmail({ settings }: Storefront): string | undefined {
  return settings.contact?.split(/[\s,;:<>()]+/).find((word) => email.safeParse(word).success);
}
