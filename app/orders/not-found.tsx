import type { ReactNode } from "react";
import { readerLocale } from "@/app/page-request";
import { Outcome } from "@/components/checkout/outcome";
import { ShopPage } from "@/components/ui/shop-page";
import { lookOf } from "@/lib/catalog/look";
import { checkoutMessages } from "@/lib/i18n/messages";
import { services } from "@/lib/services/registry";

export default async function UnknownLink(): Promise<ReactNode> {
  const storefront = await services().storefront();
  const locale = (await readerLocale()) ?? storefront.language;
  const t = checkoutMessages(locale);
  return (
    <ShopPage lang={locale} shopName={storefront.name} look={lookOf(storefront)}>
      <Outcome mark="ended" title={t("notFound")} notes={[t("notFoundNote")]} />
    </ShopPage>
  );
}
