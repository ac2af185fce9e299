import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { orderPath } from "@/app/admin/_lib/links";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import { InvoicePage } from "@/components/checkout/invoice";
import { orderDeskMessages } from "@/lib/i18n/messages";
import { invoiceView } from "@/lib/orders/invoice";
import { findOrder } from "@/lib/orders/order";
import { pageContext } from "@/lib/orders/order-view";
import { plainLine } from "@/lib/orders/plain-text";

/** The same document as the buyer's, in their language. */
export default async function MerchantsInvoicePage(
  props: PageProps & { params: Promise<{ number: string }> },
): Promise<ReactNode> {
  const { number } = await props.params;
  const visit = await openPage(`${orderPath(number)}/invoice`, props);
  const { shop, storefront, locale } = visit;
  const order = await findOrder(shop.db, { number: plainLine(number) });
  const view = order && invoiceView(order, storefront);
  if (!order || !view)
    return <ConsolePage visit={visit} section="orders" title={orderDeskMessages(locale)("noInvoice")} />;
  return <InvoicePage view={view} page={pageContext(storefront, order)} back={orderPath(number)} />;
}
