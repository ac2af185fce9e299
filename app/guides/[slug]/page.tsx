import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { type Query, readerLocale } from "@/app/page-request";
import { LinkButton } from "@/components/ui/button";
import { ShopPage } from "@/components/ui/shop-page";
import { Thumbnail } from "@/components/ui/thumbnail";
import { findGifts, isOnSale } from "@/lib/catalog/find-gifts";
import { buyableVariants, cheapestVariant, pictureOf, textIn } from "@/lib/catalog/gift";
import { lookOf } from "@/lib/catalog/look";
import { languageOf } from "@/lib/contracts/language";
import { toMoney } from "@/lib/contracts/money";
import { clip } from "@/lib/contracts/text";
import { formatMoney } from "@/lib/i18n/format";
import { pageMessages } from "@/lib/i18n/messages";
import { services } from "@/lib/services/registry";

interface Props {
  params: Promise<{ slug: string }>;
  searchParams: Promise<Query>;
}

export default async function GuidePage({ params, searchParams }: Props): Promise<ReactNode> {
  const { slug: asked } = await params;
  const wanted = await readerLocale(await searchParams);
  const storefront = await services().storefront();
  const guide = storefront.settings.guides?.find(({ slug }) => [slug, encodeURIComponent(slug)].includes(asked));
  if (!guide) notFound();
  const locale = wanted ?? storefront.language;
  const t = pageMessages(locale);
  const found = await findGifts(services().db, storefront, guide.giftIds);
  const gifts = guide.giftIds
    .flatMap((id) => found.get(id) ?? [])
    .filter((gift) => isOnSale(gift, storefront) && buyableVariants(gift).length > 0);
  const finder = `/embed?lang=${languageOf(locale)}`;
  return (
    <ShopPage lang={locale} shopName={storefront.name} look={lookOf(storefront)} wide>
      <title>{`${guide.name} · ${storefront.name}`}</title>
      <div className="mb-6 flex flex-wrap items-center justify-between gap-4">
        <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere sm:text-3xl">{guide.name}</h1>
        <LinkButton href={finder} look="primary">
          {t("giftFinder")}
        </LinkButton>
      </div>
      {gifts.length === 0 && <p className="text-muted">{t("guideEmpty")}</p>}
      <ol className="grid grid-cols-2 gap-3 sm:gap-5 md:grid-cols-3">
        {gifts.map((gift) => {
          const variant = cheapestVariant(gift);
          const { title, description } = textIn(gift, languageOf(locale));
          const price = formatMoney(toMoney(variant.price, storefront.currency), locale);
          const hasDearer = buyableVariants(gift).some((other) => other.price > variant.price);
          return (
            <li key={gift.id}>
              <a
                href={variant.url ?? gift.url ?? `${finder}&gift=${encodeURIComponent(gift.id)}`}
                className="flex h-full flex-col gap-1.5 rounded-box border bg-surface p-3 text-sm wrap-anywhere hover:border-accent"
              >
                <Thumbnail src={pictureOf(gift, variant, storefront.origin)} className="mb-1 aspect-square w-full" />
                <span className="line-clamp-3 font-medium">{title}</span>
                <span className="line-clamp-2 text-muted">{clip(description, 200)}</span>
                <span className="mt-auto font-semibold">{hasDearer ? t("fromPrice", { price }) : price}</span>
              </a>
            </li>
          );
        })}
      </ol>
    </ShopPage>
  );
}
