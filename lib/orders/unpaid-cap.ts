import { createHash } from "node:crypto";
import { countChange } from "@/lib/platform/changes";
import type { Prisma, Queries } from "@/lib/platform/database/database";
import type { OrderChange } from "./order-change";

// An unpaid order holds its stock for days and costs its buyer nothing, so one visitor may hold only so much.

/** Whose unpaid units an order counts towards. */
export type Holder = Record<"networkKey" | "mailboxKey", string>;

/** A payment that is settling, or that the merchant must look at, has been made. */
export const UNPAID = { status: "awaiting_payment", settling: false, attention: null } satisfies Prisma.OrderWhereInput;

export function holderOf(network: string, email: string): Holder {
  const hash = (text: string): string => createHash("sha256").update(text).digest("base64url");
  // Most mail services deliver name+anything@ to name@.
  return { networkKey: hash(network), mailboxKey: hash(email.toLowerCase().replace(/\+[^@]*@/, "@")) };
}

/** How many more units the holder may order. Other buyers wait until this transaction ends, so the answer holds. */
export async function unpaidAllowance({ tx, env, storefront }: OrderChange, holder: Holder): Promise<number> {
  if (!env.RATE_LIMIT) return Infinity;
  await countChange(tx, "stock");
  let held = 0;
  for (const key of eachKeyOf(holder)) {
    const { _sum } = await tx.orderLine.aggregate({
      where: { order: { ...UNPAID, ...key } },
      _sum: { quantity: true },
    });
    held = Math.max(held, _sum.quantity ?? 0);
  }
  // The largest order that the shop takes must fit.
  return Math.max(storefront.settings.maxUnpaidUnits, storefront.settings.maxUnitsPerOrder) - held;
}

/** Not in the order's transaction: locking other orders while holding the stock's lock could deadlock. */
export async function flagHolder(db: Queries, holder: Holder): Promise<void> {
  await db.order.updateMany({ where: { ...UNPAID, isCapped: false, OR: eachKeyOf(holder) }, data: { isCapped: true } });
}

function eachKeyOf({ networkKey, mailboxKey }: Holder): Partial<Holder>[] {
  return [{ networkKey }, { mailboxKey }];
}
