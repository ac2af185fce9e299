import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Paused } from "@/app/orders/paused";
import { asToken, keptKey, PERSONAL_PAGE } from "@/app/orders/personal";
import { readerLocale } from "@/app/page-request";
import { RecipientPage } from "@/components/checkout/recipient-page";
import { findGiftOrder } from "@/lib/orders/gift-link";
import { openGiftPage } from "@/lib/orders/gift-view";
import { pageContext } from "@/lib/orders/order-view";
import { areOrdersPaused } from "@/lib/orders/pause";
import { services } from "@/lib/services/registry";

export const metadata = PERSONAL_PAGE;

interface Props {
  params: Promise<{ token: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

export default async function GiftPage({ params, searchParams }: Props): Promise<ReactNode> {
  const token = asToken((await params).token);
  const order = token && (await findGiftOrder(services().db, token));
  if (!order) notFound();
  if (await areOrdersPaused(services().db)) return <Paused locale={(await readerLocale()) ?? order.locale} />;

  const { draft, sent, gone, another } = await searchParams;
  // The recipient need not speak the buyer's language.
  const locale = (await readerLocale()) ?? order.locale;
  const view = await openGiftPage(services(), order, {
    locale,
    draft: asToken(draft),
    key: another ? undefined : await keptKey(),
  });
  const page = pageContext(await services().storefront(), { ...order, locale });
  return <RecipientPage view={view} page={page} news={gone ? "gone" : sent ? "sent" : undefined} />;
}
