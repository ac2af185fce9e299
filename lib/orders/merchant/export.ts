import { toMoney } from "@/lib/contracts/money";
import { formatOptions } from "@/lib/i18n/format";
import { csvFile, type CsvValue } from "@/lib/platform/csv";
import type { Platform } from "@/lib/platform/platform";
import { invoiceName, type Line, lineTotal, type Order, type Parcel, totalOf } from "../order";
import { differsFromOrder } from "../parcels";
import { addressLines } from "../postal-address";
import { allOrders, type OrderFilter } from "./list";

/** One gift in one parcel. An order that was never placed has no parcels, and a row for each line. */
interface Row {
  order: Order;
  isFirst: boolean;
  line: Line;
  parcel?: Parcel;
  isChosen?: boolean;
  startsParcel?: boolean;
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
  gift_id: ({ line }) => line.giftId,
  variant_id: ({ line }) => (line.isOpen ? null : line.variantId),
  sku: ({ line }) => line.sku,
  title: ({ line }) => line.title,
  options: ({ line }) => formatOptions(line.options),
  quantity: ({ line }) => line.quantity,
  unit_price: ({ order, line }) => amount(line.unitPrice, order),
  line_total: ({ order, line }) => amount(lineTotal(line), order),
  buyer_name: ({ order }) => order.buyerName,
  buyer_email: ({ order }) => order.buyerEmail,
  company: ({ order }) => order.company,
  company_reference: ({ order }) => order.companyReference,
  message: ({ order }) => order.message,
  deliver_on: ({ order }) => order.deliverOn,
  delivery_email: ({ order }) => order.deliveryEmail,
  ship_name: ({ parcel }) => parcel?.address?.name,
  ship_line1: ({ parcel }) => parcel?.address?.line1,
  ship_line2: ({ parcel }) => parcel?.address?.line2,
  ship_city: ({ parcel }) => parcel?.address?.city,
  ship_region: ({ parcel }) => parcel?.address?.region,
  ship_postal_code: ({ parcel }) => parcel?.address?.postalCode,
  ship_country: ({ parcel }) => parcel?.address?.country,
  tracking: ({ parcel }) => parcel?.tracking,
  order_id: ({ order }) => order.id,
  parcel: ({ parcel }) => parcel && parcel.position + 1,
  parcel_shipping: ({ order, parcel, startsParcel }) => amount(startsParcel ? parcel?.shipping : null, order),
  deliver_on_confirmed: ({ order }) => order.deliverOn && (order.deliverOnChecked ? "yes" : "no"),
  personalisation: ({ line }) => line.personalisation.map(({ label, text }) => `${label}: ${text}`).join("\n"),
  choice: ({ line, isChosen }) => (line.isOpen ? "open" : isChosen ? "chosen" : null),
  ship_label: ({ parcel }) => parcel?.address && addressLines(parcel.address, "en").join("\n"),
  ship_email: ({ parcel }) => parcel?.email,
  invoice: ({ order }) => order.invoiceNumber && invoiceName(order.invoiceNumber),
  invoice_due: ({ order }) => order.invoice?.dueOn,
  billing_address: ({ order }) => order.billingAddress,
};

/** A spreadsheet-safe CSV file, piece by piece. Gift codes stay out of it. */
export function exportOrders(store: Pick<Platform, "db">, filter: OrderFilter = {}): AsyncGenerator<string> {
  return csvFile(Object.keys(COLUMNS), rowsOf(allOrders(store, filter)));
}

async function* rowsOf(orders: AsyncIterable<Order>): AsyncGenerator<CsvValue[]> {
  for await (const order of orders) {
    const packed = order.parcels.flatMap((parcel) =>
      parcel.lines.map((own, index) => ({
        parcel,
        isChosen: differsFromOrder(own, order),
        startsParcel: index === 0,
        line: { ...order.lines[own.line], ...own } as Line,
      })),
    );
    const rows = packed.length > 0 ? packed : order.lines.map((line) => ({ line }));
    for (const [index, row] of rows.entries()) {
      yield Object.values(COLUMNS).map((cell) => cell({ ...row, order, isFirst: index === 0 }));
    }
  }
}
