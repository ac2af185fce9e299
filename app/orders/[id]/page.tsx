import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { OrderForm } from "@/components/checkout/order-form";
import { OrderStatus } from "@/components/checkout/order-status";
import { ShopLinks } from "@/components/checkout/shop-links";
import { TROUBLES } from "@/lib/contracts/order-page";
import { openOrderPage, pageContext } from "@/lib/orders/order-view";
import { areOrdersPaused } from "@/lib/orders/pause";
import { services } from "@/lib/services/registry";
import { type OrderPageProps, visitOrder } from "../open-order";
import { Paused } from "../paused";
import { asToken, PERSONAL_PAGE } from "../personal";

export const metadata = PERSONAL_PAGE;

export default async function OrderPage(props: OrderPageProps): Promise<ReactNode> {
  const { order, query, key } = await visitOrder(props);
  if (await areOrdersPaused(services().db)) return <Paused locale={order.locale} />;

  const view = await openOrderPage(services(), order, asToken(query.draft), key);
  const page = pageContext(await services().storefront(), { ...order, test: view.order.test });
  switch (view.view) {
    case "form":
      return <OrderForm view={view} page={page} isOverCap={query.trouble === "unpaid"} />;
    case "status":
      return (
        <OrderStatus
          view={view}
          page={page}
          trouble={TROUBLES.find((name) => name === query.trouble)}
          changed={Boolean(query.changed)}
        />
      );
    case "links":
      if (view.links.length === 1 && view.links[0]) redirect(view.links[0]);
      return <ShopLinks view={view} page={page} />;
  }
}
