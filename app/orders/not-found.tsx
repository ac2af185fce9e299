import type { ReactNode } from "react";
import { readerLocale } from "@/app/page-request";
import { Outcome } from "@/components/checkout/outcome";
import { ShopPage } from "@/components/ui/shop-page";
import { checkoutMessages } from "@/lib/i18n/messages";
import { services } from "@/lib/services/registry";

export default async function UnknownLink(): Promise<ReactNode> {
  const { name, language } = await services().storefront();
  const locale = (await readerLocale()) ?? language;
  const t = checkoutMessages(locale);
  return (
    <ShopPage lang={locale} shopName={name}>
      <Outcome mark="ended" title={t("notFound")} notes={[t("notFoundNote")]} />
    </ShopPage>
  );
}
