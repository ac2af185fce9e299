import { BUYER_ACTIONS } from "@/lib/contracts/order-page";
import { actAsBuyer, correctAsBuyer, placeOrder } from "@/lib/orders/buyer-actions";
import { buyersKey } from "@/lib/orders/keys";
import { findOrder, orderPath } from "@/lib/orders/order";
import { clientAddress } from "@/lib/platform/client-address";
import { services } from "@/lib/services/registry";
import { asToken, goOnward, guarded, keptKey, seeOther, takeForm, unknownLink } from "../../personal";

export const dynamic = "force-dynamic";

interface Context {
  params: Promise<{ id: string; action: string }>;
}

export async function POST(request: Request, { params }: Context): Promise<Response> {
  const { id, action } = await params;
  return guarded(request, "taking an order form", () => takePost(request, id, action));
}

async function takePost(request: Request, id: string, action: string): Promise<Response> {
  const order = asToken(id) && (await findOrder(services().db, { id }));
  const known = [...BUYER_ACTIONS, "submit" as const, "correct" as const, "free" as const].find(
    (name) => name === action,
  );
  if (!order || !known) return unknownLink(request);
  // A test order ends once, and was counted when it was placed.
  if (order.checkout === "test" && (known === "pay" || known === "decline")) {
    return seeOther(await actAsBuyer(services(), order, known));
  }
  const kept = await keptKey();
  return takeForm(request, order.locale, async (typed) => {
    const key = buyersKey(order, typed.key, kept);
    const onward =
      known === "submit"
        ? await placeOrder(services(), order, typed, { network: clientAddress(request), keptKey: key })
        : known === "correct" || known === "free"
          ? await correctAsBuyer(services(), order, known, typed, key)
          : { location: await actAsBuyer(services(), order, known, key), key };
    return goOnward(onward, orderPath(order));
  });
}

/** A refused post leaves this address in the browser's history. */
export async function GET(request: Request, { params }: Context): Promise<Response> {
  const id = asToken((await params).id);
  return id ? seeOther(`/orders/${id}`) : unknownLink(request);
}
