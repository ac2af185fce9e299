import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { type Query, readerLocale } from "@/app/page-request";
import { SavedGifts } from "@/components/shortlist/saved-gifts";
import { LinkButton } from "@/components/ui/button";
import { ShopPage } from "@/components/ui/shop-page";
import { lookOf } from "@/lib/catalog/look";
import { pageMessages } from "@/lib/i18n/messages";
import { services } from "@/lib/services/registry";
import { readSharedShortlist } from "@/lib/shortlist/shortlist";

interface Props {
  params: Promise<{ token: string }>;
  searchParams: Promise<Query>;
}

export const metadata: Metadata = { robots: { index: false, follow: false } };

export default async function SharedShortlistPage({ params, searchParams }: Props): Promise<ReactNode> {
  const storefront = await services().storefront();
  const wanted = await readerLocale(await searchParams);
  const shared = await readSharedShortlist(services().db, storefront, (await params).token, wanted);
  if (!shared) notFound();
  const t = pageMessages(shared.locale);
  return (
    <ShopPage lang={shared.locale} shopName={storefront.name} look={lookOf(storefront)}>
      <title>{`${t("shortlist")} · ${storefront.name}`}</title>
      <h1 className="text-2xl font-semibold tracking-tight">{t("shortlist")}</h1>
      <p className="mt-1 mb-6 text-muted">{t("sharedWithYou")}</p>
      <SavedGifts {...shared} t={t} />
      <LinkButton href={`/embed?lang=${shared.locale}`} className="mt-6">
        {t("findGift")}
      </LinkButton>
    </ShopPage>
  );
}
