import type { ReactNode } from "react";
import { Outcome } from "@/components/checkout/outcome";
import { ShopPage } from "@/components/ui/shop-page";
import { lookOf } from "@/lib/catalog/look";
import { checkoutMessages } from "@/lib/i18n/messages";
import { services } from "@/lib/services/registry";

export async function Paused({ locale }: { locale: string }): Promise<ReactNode> {
  const t = checkoutMessages(locale);
  const storefront = await services().storefront();
  return (
    <ShopPage lang={locale} shopName={storefront.name} look={lookOf(storefront)}>
      <Outcome mark="waiting" title={t("paused")} notes={[t("pausedNote")]} />
    </ShopPage>
  );
}
