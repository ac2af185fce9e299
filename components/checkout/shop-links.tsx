import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { PageContext, ShopLinksView } from "@/lib/contracts/order-page";
import { checkoutMessages, orderMessages } from "@/lib/i18n/messages";
import { notCarriedNote } from "@/lib/i18n/order-notes";
import { Frame } from "./frame";
import { GiftMessage, OrderLines } from "./order-lines";
import { Outcome } from "./outcome";

/** For several gifts at a shop whose cart we cannot fill: a link to each one's page. */
export function ShopLinks({ view, page }: { view: ShopLinksView; page: PageContext }): ReactNode {
  const { locale, shopName } = page;
  const t = checkoutMessages(locale);
  const title = t("atShop", { shop: shopName });
  const toEnterAgain = view.notCarried.filter((name) => name !== "extraItems");
  const link = (index: number): ReactNode => (
    <LinkButton href={view.links[index]} target="_blank" rel="noreferrer" look="primary" small className="mt-2">
      {t("openAtShop")}
    </LinkButton>
  );
  return (
    <Frame page={page} title={title}>
      <Outcome mark="gift" title={title} notes={[t("atShopNote")]} />
      {toEnterAgain.length > 0 && <Notice>{notCarriedNote(toEnterAgain, locale)}</Notice>}
      <Panel className="grid grid-cols-1 gap-4">
        <OrderLines lines={view.order.lines} locale={locale} extra={link} />
        <GiftMessage label={orderMessages(locale)("message")} message={view.message} />
      </Panel>
    </Frame>
  );
}
