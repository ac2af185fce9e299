import type { TypedForm } from "@/lib/contracts/order-page";
import type { Queries } from "@/lib/platform/database/database";
import { newToken } from "@/lib/platform/token";
import type { Order } from "./order";

/**
 * Keeps a refused form, and gives the token that brings it back. Only whoever posted the form learns the token: the
 * order's id, which the chat knows too, does not show what they typed.
 */
export async function saveDraft(db: Queries, order: Order, typed: TypedForm): Promise<string> {
  const token = newToken();
  await db.orderDraft.create({
    data: { token, orderId: order.id, typed: JSON.stringify({ ...typed, key: undefined }) },
  });
  return token;
}

/** The numbers of the orders with a refused form that holds this lower-case address. Forms are kept only briefly. */
export async function draftsNaming(db: Queries, address: string): Promise<string[]> {
  const drafts = await db.orderDraft.findMany({
    where: { typed: { contains: "@" } },
    select: { typed: true, order: { select: { number: true } } },
  });
  const wordsOf = (typed: string): string[] =>
    Object.values(JSON.parse(typed) as TypedForm)
      .join(" ")
      .toLowerCase()
      .split(/[\s,;:<>()"]+/);
  return drafts.filter(({ typed }) => wordsOf(typed).includes(address)).map(({ order }) => order.number);
}

export async function findDraft(db: Queries, order: Order, token: string | undefined): Promise<TypedForm | undefined> {
  const draft = token ? await db.orderDraft.findUnique({ where: { token, orderId: order.id } }) : null;
  return draft ? (JSON.parse(draft.typed) as TypedForm) : undefined;
}
