import { csvDownload } from "@/app/admin/_lib/csv-download";
import { guarded } from "@/app/admin/_lib/route-guard";
import { exportOrders } from "@/lib/orders/merchant/export";
import { orderFilter } from "../order-filter";

export const dynamic = "force-dynamic";

export const GET = guarded(async (_request, visit) =>
  csvDownload("orders", exportOrders(visit.shop, orderFilter(visit)), visit),
);
