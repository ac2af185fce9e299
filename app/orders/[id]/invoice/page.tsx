import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { InvoicePage } from "@/components/checkout/invoice";
import { invoiceView } from "@/lib/orders/invoice";
import { buyersPath } from "@/lib/orders/order";
import { pageContext } from "@/lib/orders/order-view";
import { services } from "@/lib/services/registry";
import { type OrderPageProps, visitAsBuyer } from "../../open-order";
import { PERSONAL_PAGE } from "../../personal";

export const metadata = PERSONAL_PAGE;

export default async function BuyersInvoicePage(props: OrderPageProps): Promise<ReactNode> {
  const { order } = await visitAsBuyer(props);
  const storefront = await services().storefront();
  const view = invoiceView(order, storefront);
  if (!view) redirect(buyersPath(order));
  return <InvoicePage view={view} page={pageContext(storefront, order)} back={buyersPath(order)} />;
}
