import type { PageVisit } from "@/app/admin/_lib/page-guard";
import type { Order } from "@/lib/orders/order";

export interface OrderProps {
  order: Order;
  visit: PageVisit;
}
