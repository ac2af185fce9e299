import type { CheckoutMode, OrderStatus } from "@/lib/contracts/order";
import type { Delivery } from "@/lib/contracts/product";
import type { HandOff } from "@/lib/payments/cart-links";
import type { Prisma, Queries } from "@/lib/platform/database/database";
import type { Actor, Attention, HistoryKind } from "./moves";

export interface Line {
  giftId: string;
  variantId: string;
  sku: string | null;
  title: string;
  shopTitle: string;
  options: Record<string, string>;
  image: string | null;
  delivery: Delivery;
  quantity: number;
  unitPrice: bigint;
}

export type Address = Record<"name" | "line1" | "line2" | "city" | "region" | "postalCode" | "country", string>;

export interface HistoryEntry {
  at: Date;
  kind: HistoryKind;
  /** After this step. */
  status: OrderStatus;
  actor: Actor;
}

const SEARCHED = ["number", "buyerName", "buyerEmail", "company", "companyReference", "deliveryEmail"] as const;

type Row = Prisma.OrderGetPayload<object>;
type PartKey = { orderId: string; position: number };

/** The columns are described in prisma/schema/orders.prisma. */
export interface Order extends Omit<Row, "handOff"> {
  status: OrderStatus;
  checkout: CheckoutMode;
  attention: Attention | null;
  handOff: HandOff | null;
  lines: Line[];
  addresses: Address[];
  history: HistoryEntry[];
}

export async function findOrder(db: Queries, where: Prisma.OrderWhereUniqueInput): Promise<Order | undefined> {
  const row = await db.order.findUnique({ where });
  return row ? (await withParts(db, [row]))[0] : undefined;
}

export async function findOrders(
  db: Queries,
  query: Pick<Prisma.OrderFindManyArgs, "where" | "orderBy" | "skip" | "take">,
): Promise<Order[]> {
  return withParts(db, await db.order.findMany(query));
}

export async function insertOrder(db: Queries, data: Prisma.OrderCreateInput): Promise<Order> {
  const [order] = await withParts(db, [await db.order.create({ data })]);
  return order as Order;
}

export function lineRows(lines: readonly Line[]): Prisma.OrderLineCreateManyOrderInput[] {
  return lines.map((line, position) => ({ ...line, position, options: JSON.stringify(line.options) }));
}

/** The change that puts these lines in place of an order's own. */
export function withLines(lines: readonly Line[]): Pick<Prisma.OrderUpdateInput, "lines"> {
  return { lines: { deleteMany: {}, createMany: { data: lineRows(lines) } } };
}

/** The order with its lines named as the catalog names them, whatever language the buyer saw. */
export function inShopsWords(order: Order): Order {
  return { ...order, lines: order.lines.map((line) => ({ ...line, title: line.shopTitle })) };
}

export function lineTotal({ unitPrice, quantity }: Line): bigint {
  return unitPrice * BigInt(quantity);
}

export function subtotalOf(lines: readonly Line[]): bigint {
  return lines.reduce((sum, line) => sum + lineTotal(line), 0n);
}

export function totalOf({ lines, shipping }: Pick<Order, "lines" | "shipping">): bigint {
  return subtotalOf(lines) + (shipping ?? 0n);
}

export function unitsOf(lines: readonly Line[], delivery?: Delivery): number {
  return lines.reduce((sum, line) => sum + (!delivery || line.delivery === delivery ? line.quantity : 0), 0);
}

/** How many more addresses the recipient's link has room for. */
export function missingAddresses({ addressToken, addresses, lines }: Order): number {
  return addressToken ? unitsOf(lines, "physical") - addresses.length : 0;
}

/** Who the gift is from, as its recipient is told. */
export function senderName({ company, buyerName }: Order): string {
  return company ?? buyerName ?? "";
}

export function orderPath({ id }: Pick<Order, "id">): string {
  return `/orders/${id}`;
}

export function addressPath(addressToken: string): string {
  return `/gift/${addressToken}`;
}

export function searchTextOf(order: Partial<Pick<Order, (typeof SEARCHED)[number]>>): string {
  return SEARCHED.map((field) => order[field])
    .filter(Boolean)
    .join("\n")
    .toLowerCase();
}

/** One query after another: `include` would send them at once down a transaction's one connection, which pg deprecates. */
async function withParts(db: Queries, rows: Row[]): Promise<Order[]> {
  if (rows.length === 0) return [];
  const query = { where: { orderId: { in: rows.map(({ id }) => id) } }, orderBy: { position: "asc" } } as const;
  const lines = await db.orderLine.findMany(query);
  const addresses = await db.orderAddress.findMany(query);
  const history = await db.orderEvent.findMany(query);
  return rows.map((row) => ({
    ...row,
    handOff: row.handOff ? (JSON.parse(row.handOff) as HandOff) : null,
    lines: partsOf(row, lines).map((line) => ({ ...line, options: JSON.parse(line.options) as Line["options"] })),
    addresses: partsOf(row, addresses),
    history: partsOf(row, history),
  })) as Order[];
}

function partsOf<Part extends PartKey>({ id }: Row, parts: Part[]): Omit<Part, keyof PartKey>[] {
  return parts.filter(({ orderId }) => orderId === id).map(({ orderId, position, ...part }) => part);
}
