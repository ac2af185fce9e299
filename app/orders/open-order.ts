import { notFound, redirect } from "next/navigation";
import { buyersKey } from "@/lib/orders/keys";
import { findOrder, type Order, orderPath } from "@/lib/orders/order";
import { services } from "@/lib/services/registry";
import { asToken, keptKey } from "./personal";

export interface OrderPageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

interface OrderVisit {
  order: Order;
  query: Record<string, unknown>;
  /** The buyer's, from a mail's link or from this browser. */
  key?: string;
}

export async function visitOrder({ params, searchParams }: OrderPageProps): Promise<OrderVisit> {
  const id = asToken((await params).id);
  const order = id && (await findOrder(services().db, { id }));
  if (!order) notFound();
  const query = await searchParams;
  return { order, query, key: buyersKey(order, asToken(query.key), await keptKey()) };
}

/** For a page that shows what the buyer typed. */
export async function visitAsBuyer(props: OrderPageProps): Promise<Required<OrderVisit>> {
  const { key, ...visit } = await visitOrder(props);
  if (!key) redirect(`${orderPath(visit.order)}?trouble=noKey`);
  return { ...visit, key };
}
