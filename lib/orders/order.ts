import { domainToUnicode } from "node:url";
import { sumOfKnown } from "@/lib/contracts/money";
import type { CheckoutMode, OrderStatus, RecipientPicks } from "@/lib/contracts/order";
import type { PersonalText } from "@/lib/contracts/personalisation";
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
  shopOptions: Record<string, string>;
  image: string | null;
  delivery: Delivery;
  quantity: number;
  unitPrice: bigint;
  personalisation: PersonalText[];
  /** The recipient is to choose the variant, and `variantId` only sets the price. */
  isOpen: boolean;
}

export type Address = Record<"name" | "line1" | "line2" | "city" | "region" | "postalCode" | "country", string>;

export interface ParcelLine extends Omit<Line, "image" | "delivery" | "unitPrice"> {
  /** The position of the order's line that pays for it. */
  line: number;
}

export interface Parcel extends Omit<Prisma.ParcelGetPayload<object>, "orderId"> {
  delivery: Delivery;
  lines: ParcelLine[];
  address: Address | null;
}

/** What decides which other gifts a recipient is offered. */
export interface SwapRules {
  /** Gift ids. */
  shortlist: string[];
  avoid: string[];
  age?: number;
  /** The variants that those rule out of a choice that is left open. */
  barred?: [giftId: string, variantId: string][];
}

/** What an invoice said when it was issued, beside the order itself. */
export interface Invoice {
  issuedOn: string;
  dueOn: string;
  /** The number of an earlier one, whose shipping was another. */
  replaces?: number;
  legalDetails?: string;
  taxIncluded?: boolean;
  taxRate?: number;
}

export interface HistoryEntry {
  at: Date;
  kind: HistoryKind;
  /** After this step. */
  status: OrderStatus;
  actor: Actor;
  /** The position of the one that it concerns. */
  parcel: number | null;
}

type Row = Prisma.OrderGetPayload<object>;
type Part = { orderId: string };

/** The columns are described in prisma/schema/orders.prisma. */
export interface Order extends Omit<Row, "handOff" | "swapRules" | "invoice"> {
  status: OrderStatus;
  checkout: CheckoutMode;
  attention: Attention | null;
  handOff: HandOff | null;
  recipientPicks: RecipientPicks | null;
  swapRules: SwapRules;
  invoice: Invoice | null;
  lines: Line[];
  /** None until the order is placed. */
  parcels: Parcel[];
  /** For all parcels together; null until it is known. */
  shipping: bigint | null;
  /** Those that the parcels have. */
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
  return lines.map((line, position) => ({ ...asStored(line), position }));
}

type Packed = Pick<Line, "options" | "shopOptions" | "personalisation">;
type Stored = Record<"options" | "personalisation", string> & { shopOptions: string | null };

export function asStored<Any extends Packed>(line: Any): Omit<Any, keyof Packed> & Stored {
  const [options, shopOptions] = [JSON.stringify(line.options), JSON.stringify(line.shopOptions)];
  const personalisation = JSON.stringify(line.personalisation);
  return { ...line, options, shopOptions: shopOptions === options ? null : shopOptions, personalisation };
}

/** The change that puts these lines in place of an order's own. */
export function withLines(lines: readonly Line[]): Pick<Prisma.OrderUpdateInput, "lines"> {
  return { lines: { deleteMany: {}, createMany: { data: lineRows(lines) } } };
}

/** The order with its lines named as the catalog names them, whatever language the buyer saw. */
export function inShopsWords(order: Order): Order {
  const renamed = <Named extends ParcelLine | Line>(line: Named): Named => ({
    ...line,
    title: line.shopTitle,
    options: line.shopOptions,
  });
  const parcels = order.parcels.map((parcel) => ({ ...parcel, lines: parcel.lines.map(renamed) }));
  return { ...order, lines: order.lines.map(renamed), parcels };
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

/** Who the gift is from, as its recipient is told. */
export function senderName({ company, buyerName }: Order): string {
  return company ?? buyerName ?? "";
}

export function orderPath({ id }: Pick<Order, "id">): string {
  return `/orders/${id}`;
}

/** A page of the order that opens with the buyer's own details. */
export function buyersPath(order: Pick<Order, "id" | "buyerKey">, page: "" | "/invoice" = ""): string {
  return orderPath(order) + page + (order.buyerKey ? `?key=${order.buyerKey}` : "");
}

export function addressPath(addressToken: string): string {
  return `/gift/${addressToken}`;
}

/** As its owner writes it: müller.de, where a mail server takes xn--mller-kva.de. */
export function readableEmail(address: string | null): string {
  return address?.replace(/(?<=@).*xn--.*/, (domain) => domainToUnicode(domain) || domain) ?? "";
}

export function emailsOf({ buyerEmail, deliveryEmail, parcels }: Order): string[] {
  return [buyerEmail, deliveryEmail, ...parcels.map(({ email }) => email)].filter((address) => address !== null);
}

export function searchTextOf(order: Order): string {
  const emails = emailsOf(order);
  const words = [
    ...[order.number, order.invoiceNumber && invoiceName(order.invoiceNumber)],
    ...[order.buyerName, order.company, order.companyReference, ...order.addresses.map(({ name }) => name)],
    ...[...emails, ...emails.map(readableEmail)],
  ];
  return [...new Set(words.filter(Boolean))].join("\n").toLowerCase();
}

export function invoiceName(invoiceNumber: number): string {
  return `INV-${String(invoiceNumber).padStart(5, "0")}`;
}

/** One query after another: `include` would send them at once down a transaction's one connection, which pg deprecates. */
async function withParts(db: Queries, rows: Row[]): Promise<Order[]> {
  if (rows.length === 0) return [];
  const where = { orderId: { in: rows.map(({ id }) => id) } };
  const query = { where, orderBy: { position: "asc" } } as const;
  const linesOf = grouped(await db.orderLine.findMany(query));
  const historyOf = grouped(await db.orderEvent.findMany(query));
  const parcelsOf = grouped(rows.some(({ submittedAt }) => submittedAt) ? await readParcels(db, where) : []);
  return rows.map((row) => {
    const lines = linesOf(row.id).map(({ orderId, position, ...line }) => fromStored(line)) as Line[];
    const parcels = parcelsOf(row.id).map(({ orderId, ...parcel }) => parcel);
    const isPriced = parcels.length > 0 || (row.checkout !== "shop" && unitsOf(lines, "physical") === 0);
    return {
      ...row,
      handOff: row.handOff ? (JSON.parse(row.handOff) as HandOff) : null,
      swapRules: row.swapRules ? (JSON.parse(row.swapRules) as SwapRules) : { shortlist: [], avoid: [] },
      invoice: row.invoice ? (JSON.parse(row.invoice) as Invoice) : null,
      lines,
      parcels,
      shipping: isPriced ? sumOfKnown(parcels.map(({ shipping }) => shipping)) : null,
      addresses: parcels.flatMap(({ address }) => address ?? []),
      history: historyOf(row.id).map(({ orderId, position, ...step }) => step),
    } as Order;
  });
}

async function readParcels(db: Queries, where: { orderId: { in: string[] } }): Promise<(Parcel & Part)[]> {
  const parcels = await db.parcel.findMany({ where, orderBy: { position: "asc" } });
  const packed = await db.parcelLine.findMany({ where, orderBy: { line: "asc" } });
  const linesOf = grouped(packed, ({ orderId, parcel }) => `${orderId} ${parcel}`);
  const addressOf = grouped(
    await db.orderAddress.findMany({ where }),
    ({ orderId, position }) => `${orderId} ${position}`,
  );
  return parcels.map((row) => {
    const key = `${row.orderId} ${row.position}`;
    const [address = null] = addressOf(key).map(({ orderId, position, ...parts }) => parts);
    const lines = linesOf(key).map(({ orderId, parcel, ...line }) => fromStored(line));
    return { ...row, delivery: row.delivery as Delivery, lines, address };
  });
}

function fromStored<Any extends Stored>(row: Any): Omit<Any, keyof Packed> & Packed {
  const options = JSON.parse(row.options) as Line["options"];
  const shopOptions = JSON.parse(row.shopOptions ?? row.options) as Line["options"];
  return { ...row, options, shopOptions, personalisation: JSON.parse(row.personalisation) as PersonalText[] };
}

function grouped<Row extends Part>(rows: Row[], keyOf = (row: Row) => row.orderId): (key: string) => Row[] {
  const groups = new Map<string, Row[]>(rows.map((row) => [keyOf(row), []]));
  for (const row of rows) groups.get(keyOf(row))?.push(row);
  return (key) => groups.get(key) ?? [];
}
