import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { preload } from "react-dom";
import { type Query, readerLocale } from "@/app/page-request";
import { Finder } from "@/components/embed/finder";
import { Accent, Brand } from "@/components/ui/brand";
import { Document } from "@/components/ui/document";
import { PageWording } from "@/components/ui/page-wording";
import { describeGift } from "@/lib/catalog/gift-detail";
import { lookOf } from "@/lib/catalog/look";
import type { Storefront } from "@/lib/catalog/storefront";
import { isUserError } from "@/lib/contracts/errors";
import { giftId } from "@/lib/contracts/fields";
import type { GiftResult } from "@/lib/contracts/gift";
import { pageMessages, wordingOf } from "@/lib/i18n/messages";
import { wordingMeta } from "@/lib/i18n/widget-wording";
import { modelSettingsOf } from "@/lib/model/settings";
import { checkoutMode } from "@/lib/orders/checkout-mode";
import { services } from "@/lib/services/registry";

const WIDGET_ADDRESS = "/embed/finder";

interface Props {
  searchParams: Promise<Query>;
}

export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  const { name, language } = await services().storefront();
  const t = pageMessages((await readerLocale(await searchParams)) ?? language);
  return { title: `${t("giftFinder")} · ${name}` };
}

export default async function EmbedPage({ searchParams }: Props): Promise<ReactNode> {
  const query = await searchParams;
  const storefront = await services().storefront();
  const locale = (await readerLocale(query)) ?? storefront.language;
  const theme = query.theme === "light" || query.theme === "dark" ? query.theme : undefined;
  const shop = await services().recommender.overview({ storefront, locale });
  const opened = await openGift(giftId.safeParse(query.gift).data, storefront, locale);
  const result = { content: [], structuredContent: { shop, opened }, ...wordingMeta(locale) };
  // Browsers send this header only to HTTPS and loopback. Without it, the page is laid out as for a frame.
  const alone = (await headers()).get("sec-fetch-dest") === "document";
  const site = URL.parse(storefront.settings.url ?? "")?.origin;
  const isFramed = site !== undefined && (await headers()).get("sec-fetch-dest") === "iframe";
  const isOnSite = site !== undefined && URL.parse((await headers()).get("referer") ?? "")?.origin === site;
  if (isFramed || (!alone && isOnSite)) services().insights.count("reached", ["snippet"]);
  const look = lookOf(storefront);
  preload(WIDGET_ADDRESS, { as: "fetch", crossOrigin: "anonymous" });
  return (
    <Document lang={locale} theme={theme} transparent={!alone}>
      <Accent look={look} />
      <div className={alone ? "p-2 sm:px-6 sm:py-10" : undefined}>
        <PageWording wording={wordingOf("pages", locale)}>
          <Finder
            {...{ result, locale, theme }}
            widgetAddress={WIDGET_ADDRESS}
            withModel={Boolean(modelSettingsOf(services().env))}
          >
            {(look.logo ?? look.headline) && (
              <div className="mx-auto max-w-4xl px-4 pt-2 sm:px-6">
                <Brand name={storefront.name} look={look} />
              </div>
            )}
          </Finder>
        </PageWording>
      </div>
    </Document>
  );
}

/** A link to a gift that has since gone leads to the finder's first screen. */
async function openGift(
  id: string | undefined,
  storefront: Storefront,
  locale: string,
): Promise<GiftResult | undefined> {
  if (!id) return undefined;
  try {
    const described = await describeGift(services().db, storefront, id, locale, {});
    return { ...described, checkout: checkoutMode(storefront) };
  } catch (error) {
    if (isUserError(error)) return undefined;
    throw error;
  }
}
