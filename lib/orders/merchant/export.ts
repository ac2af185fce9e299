import { toMoney } from "@/lib/contracts/money";
import { formatOptions } from "@/lib/i18n/format";
import { csvFile, type CsvValue } from "@/lib/platform/csv";
import type { Platform } from "@/lib/platform/platform";
import { type Address, type Line, lineTotal, type Order, totalOf } from "../order";
import { allOrders, type OrderFilter } from "./list";

/** An order takes as many rows as it has lines or addresses. */
interface Row {
  order: Order;
  isFirst: boolean;
  line?: Line;
  address?: Address;
}

const amount = (minor: bigint | null | undefined, { currency }: Order): CsvValue =>
  typeof minor === "bigint" ? toMoney(minor, currency).amount : null;

// An order's own amounts stand on its first row only, so that a column adds up.
const COLUMNS: Record<string, (row: Row) => CsvValue> = {
  number: ({ order }) => order.number,
  created: ({ order }) => order.createdAt.toISOString(),
  status: ({ order }) => order.status,
  checkout: ({ order }) => order.checkout,
  test: ({ order }) => (order.test ? "yes" : "no"),
  attention: ({ order }) => order.attention,
  paid: ({ order }) => order.paidAt?.toISOString(),
  currency: ({ order }) => order.currency,
  shipping: ({ order, isFirst }) => amount(isFirst ? order.shipping : null, order),
  total: ({ order, isFirst }) => amount(isFirst ? totalOf(order) : null, order),
  refunded: ({ order, isFirst }) => amount(isFirst ? order.refunded : null, order),
  gift_id: ({ line }) => line?.giftId,
  variant_id: ({ line }) => line?.variantId,
  sku: ({ line }) => line?.sku,
  title: ({ line }) => line?.title,
  options: ({ line }) => line && formatOptions(line.options),
  quantity: ({ line }) => line?.quantity,
  unit_price: ({ order, line }) => amount(line?.unitPrice, order),
  line_total: ({ order, line }) => amount(line && lineTotal(line), order),
  buyer_name: ({ order }) => order.buyerName,
  buyer_email: ({ order }) => order.buyerEmail,
  company: ({ order }) => order.company,
  company_reference: ({ order }) => order.companyReference,
  message: ({ order }) => order.message,
  deliver_on: ({ order }) => order.deliverOn,
  delivery_email: ({ order }) => order.deliveryEmail,
  ship_name: ({ address }) => address?.name,
  ship_line1: ({ address }) => address?.line1,
  ship_line2: ({ address }) => address?.line2,
  ship_city: ({ address }) => address?.city,
  ship_region: ({ address }) => address?.region,
  ship_postal_code: ({ address }) => address?.postalCode,
  ship_country: ({ address }) => address?.country,
  tracking: ({ order }) => order.tracking,
  order_id: ({ order }) => order.id,
};

/** A spreadsheet-safe CSV file, piece by piece. Gift codes stay out of it. */
export function exportOrders(store: Pick<Platform, "db">, filter: OrderFilter = {}): AsyncGenerator<string> {
  return csvFile(Object.keys(COLUMNS), rowsOf(allOrders(store, filter)));
}

async function* rowsOf(orders: AsyncIterable<Order>): AsyncGenerator<CsvValue[]> {
  for await (const order of orders) {
    const { lines, addresses } = order;
    for (let index = 0; index < Math.max(lines.length, addresses.length); index++) {
      const address = addresses.length === 1 ? addresses[0] : addresses[index];
      const row = { order, isFirst: index === 0, line: lines[index], address };
      yield Object.values(COLUMNS).map((cell) => cell(row));
    }
  }
}
