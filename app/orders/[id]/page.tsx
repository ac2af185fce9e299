import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { OrderForm } from "@/components/checkout/order-form";
import { OrderStatus } from "@/components/checkout/order-status";
import { ShopLinks } from "@/components/checkout/shop-links";
import { TROUBLES } from "@/lib/contracts/order-page";
import { findOrder } from "@/lib/orders/order";
import { openOrderPage, pageContext } from "@/lib/orders/order-view";
import { areOrdersPaused } from "@/lib/orders/pause";
import { services } from "@/lib/services/registry";
import { Paused } from "../paused";
import { asToken, PERSONAL_PAGE } from "../personal";

export const metadata = PERSONAL_PAGE;

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

export default async function OrderPage({ params, searchParams }: Props): Promise<ReactNode> {
  const id = asToken((await params).id);
  const order = id && (await findOrder(services().db, { id }));
  if (!order) notFound();
  if (await areOrdersPaused(services().db)) return <Paused locale={order.locale} />;

  const { draft, trouble } = await searchParams;
  const view = await openOrderPage(services(), order, asToken(draft));
  const page = pageContext(await services().storefront(), { ...order, test: view.order.test });
  switch (view.view) {
    case "form":
      return <OrderForm view={view} page={page} />;
    case "status":
      return <OrderStatus view={view} page={page} trouble={TROUBLES.find((name) => name === trouble)} />;
    case "links":
      if (view.links.length === 1 && view.links[0]) redirect(view.links[0]);
      return <ShopLinks view={view} page={page} />;
  }
}
