import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readHostSettings } from "@/components/preview/developer/host-settings";
import { Preview } from "@/components/preview/preview";
import { Document } from "@/components/ui/document";
import { PageWording } from "@/components/ui/page-wording";
import type { Storefront } from "@/lib/catalog/storefront";
import { languageOf } from "@/lib/contracts/language";
import type { ShopOverview } from "@/lib/contracts/shortlist";
import { wordingOf } from "@/lib/i18n/messages";
import { previewLanguage } from "@/lib/i18n/preview-language";
import { modelSettingsOf } from "@/lib/model/settings";
import { services } from "@/lib/services/registry";
import { substanceLabel, SUBSTANCES } from "@/lib/taxonomy/substances";
import { manifestOf } from "@/mcp/manifest";
import { findSpecialties } from "@/mcp/manifest/starters";
import { type Query, readerLocale } from "./page-request";

const WINDOW_PICTURES = 5;

interface Props {
  searchParams: Promise<Query>;
}

async function contextOf({ searchParams }: Props): Promise<{ storefront: Storefront; locale: string }> {
  const storefront = await services().storefront();
  return { storefront, locale: (await readerLocale(await searchParams)) ?? storefront.language };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { storefront, locale } = await contextOf(props);
  const { name, subtitle, description } = manifestOf(storefront, locale);
  return { title: `${name} · ${subtitle}`, description };
}

export default async function PreviewPage(props: Props): Promise<ReactNode> {
  const context = await contextOf(props);
  const { storefront, locale } = context;
  const specialties = await findSpecialties(services(), storefront, locale);
  const { name, subtitle, starters } = manifestOf(storefront, locale, specialties);
  const shop = await services().recommender.overview(context);
  const settings = readHostSettings(await props.searchParams);
  return (
    <Document lang={locale} theme={settings.theme}>
      <PageWording wording={wordingOf("pages", locale)}>
        <Preview
          app={{ name, subtitle, starters }}
          setting={{
            locale,
            shop,
            ...previewLanguage(locale),
            exclusionNames: exclusionNames(locale),
            model: modelSettingsOf(services().env)?.model,
          }}
          pictures={await windowPictures(shop, context)}
          connectorUrl={`${storefront.origin}/mcp`}
          initialSettings={settings}
        />
      </PageWording>
    </Document>
  );
}

function exclusionNames(locale: string): Record<string, string> {
  return Object.fromEntries(SUBSTANCES.map(({ id }) => [id, substanceLabel(id, languageOf(locale))]));
}

/** A few of the shop's own goods, across the interests that it serves best. */
async function windowPictures(
  shop: ShopOverview,
  context: { storefront: Storefront; locale: string },
): Promise<string[]> {
  const segments = shop.interests.slice(0, WINDOW_PICTURES).map(({ id }) => id);
  if (segments.length === 0) return [];
  const { items } = await services().recommender.recommend({ segments, limit: WINDOW_PICTURES }, context);
  return [...new Set(items.flatMap(({ image }) => image ?? []))];
}
