import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { currency } from "@/lib/contracts/fields";

export interface Item {
  /** All that the shop calls it by. */
  keys: string[];
  quantity: number;
  /** Of one unit, where refunds do not name their items. */
  price?: string;
}

/** What a shop says of one of its orders. Nothing of the buyer is read. */
export interface ShopEvent {
  saleId: string;
  /** Given once the order has been paid. */
  sale?: { numbers: string[]; currency: string; total: string; paidAt?: Date; items: Item[] };
  /** WooCommerce does not say which items a refund is for. */
  refunds: { id: string; amounts: string[]; items?: Item[] }[];
  /** Cancelled, or refunded whole. */
  isReversed: boolean;
}

const id = z.union([z.string(), z.number()]).transform(String);
const amount = id.pipe(z.string().regex(/^-?\d{1,12}(\.\d+)?$/)).transform((text) => text.replace("-", ""));
const list = <Each extends z.ZodType>(each: Each): z.ZodType<z.output<Each>[]> => z.array(each).default([]);
/** WooCommerce writes its UTC times with no zone. */
const time = z.iso
  .datetime({ offset: true, local: true })
  .transform((text) => new Date(text.replace(/T[\d:.]+$/, "$&Z")))
  .optional()
  .catch(undefined);
const names = z
  .object({
    variant_id: id.nullish(),
    variation_id: id.nullish(),
    product_id: id.nullish(),
    sku: id.nullish(),
    title: id.nullish(),
    name: id.nullish(),
  })
  .transform((given) => ({ keys: Object.values(given).flatMap((key) => key || []) }));
const quantity = z.number();

const shopifyRefund = z.object({
  id,
  transactions: list(z.object({ kind: z.string(), status: z.string(), amount })),
  refund_line_items: list(z.object({ quantity, line_item: names.catch({ keys: [] }) })),
});
const refundOf = ({
  id,
  transactions,
  refund_line_items,
}: z.output<typeof shopifyRefund>): ShopEvent["refunds"][number] => ({
  id,
  amounts: transactions.flatMap(({ kind, status, amount }) =>
    kind === "refund" && !["failure", "error"].includes(status) ? amount : [],
  ),
  items: refund_line_items.map(({ quantity, line_item }) => ({ ...line_item, quantity })),
});

const shopifyEvent = z.union([
  shopifyRefund.extend({ order_id: id }).transform((refund): ShopEvent => ({
    saleId: `shopify:${refund.order_id}`,
    refunds: [refundOf(refund)],
    isReversed: false,
  })),
  z
    .object({
      id,
      currency,
      total_price: amount,
      financial_status: z.string(),
      test: z.boolean().nullish(),
      cancelled_at: z.string().nullish(),
      total_price_set: z
        .object({ presentment_money: z.object({ amount, currency_code: currency }).optional() })
        .nullish(),
      landing_site: z.string().nullish(),
      note_attributes: list(z.object({ name: z.string(), value: z.unknown() })),
      processed_at: time,
      line_items: list(z.object({ quantity }).and(names)),
      refunds: list(shopifyRefund),
    })
    .transform((order): ShopEvent => {
      const numbers = texts(
        order.note_attributes.find(({ name }) => name === "GiftGenius")?.value,
        numberIn(order.landing_site),
      );
      const isPaid = !order.test && ["paid", "partially_refunded", "refunded"].includes(order.financial_status);
      // Refunds come in the currency that the buyer paid in.
      const { amount: total = order.total_price, currency_code: currency = order.currency } =
        order.total_price_set?.presentment_money ?? {};
      return {
        saleId: `shopify:${order.id}`,
        sale: isPaid ? { numbers, currency, total, paidAt: order.processed_at, items: order.line_items } : undefined,
        refunds: order.refunds.map(refundOf),
        isReversed: order.financial_status === "refunded" || Boolean(order.cancelled_at),
      };
    }),
]);

const wooCommerceEvent = z
  .object({
    id,
    currency,
    total: amount,
    status: z.string(),
    date_paid_gmt: time,
    line_items: list(z.object({ quantity, price: amount.optional().catch(undefined) }).and(names)),
    meta_data: list(z.object({ key: z.string(), value: z.unknown() })),
    refunds: list(z.object({ id, total: amount })),
  })
  .transform((order): ShopEvent => {
    const [content, entry] = ["utm_content", "session_entry"].map(
      (name) => order.meta_data.find(({ key }) => key === `_wc_order_attribution_${name}`)?.value,
    );
    const { currency, total, date_paid_gmt: paidAt, line_items: items } = order;
    const isPaid = ["processing", "completed", "refunded"].includes(order.status);
    return {
      saleId: `woocommerce:${order.id}`,
      sale: isPaid ? { numbers: texts(content, numberIn(entry)), currency, total, paidAt, items } : undefined,
      refunds: order.refunds.map(({ id, total }) => ({ id, amounts: [total] })),
      isReversed: ["refunded", "cancelled"].includes(order.status),
    };
  });

const PLATFORMS = { "x-shopify-hmac-sha256": shopifyEvent, "x-wc-webhook-signature": wooCommerceEvent };

/** Both platforms sign the body's bytes in the same way. An event of another topic is `undefined`. */
export function readShopEvent(body: Buffer, headers: Headers, secret: string): ShopEvent | "unsigned" | undefined {
  const expected = createHmac("sha256", secret).update(body).digest();
  const [, schema] =
    Object.entries(PLATFORMS).find(([header]) => {
      const given = Buffer.from(headers.get(header) ?? "", "base64");
      return given.length === expected.length && timingSafeEqual(given, expected);
    }) ?? [];
  if (!schema) return "unsigned";
  try {
    return schema.parse(JSON.parse(body.toString("utf8")));
  } catch {
    return undefined;
  }
}

function texts(...values: unknown[]): string[] {
  return values.filter((value) => typeof value === "string");
}

function numberIn(link: unknown): string | undefined {
  return URL.parse(String(link), "https://shop.invalid")?.searchParams.get("utm_content") ?? undefined;
}
