import { BUYER_ACTIONS } from "@/lib/contracts/order-page";
import { actAsBuyer, placeOrder } from "@/lib/orders/buyer-actions";
import { findOrder } from "@/lib/orders/order";
import { services } from "@/lib/services/registry";
import { asToken, guarded, seeOther, takeForm, unknownLink } from "../../personal";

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
  const button = BUYER_ACTIONS.find((name) => name === action);
  if (!order || (!button && action !== "submit")) return unknownLink(request);
  // A test order ends once, and was counted when it was placed.
  if (order.checkout === "test" && (button === "pay" || button === "decline")) {
    return seeOther(await actAsBuyer(services(), order, button));
  }
  return takeForm(request, order.locale, (typed) =>
    button ? actAsBuyer(services(), order, button) : placeOrder(services(), order, typed),
  );
}

/** A refused post leaves this address in the browser's history. */
export async function GET(request: Request, { params }: Context): Promise<Response> {
  const id = asToken((await params).id);
  return id ? seeOther(`/orders/${id}`) : unknownLink(request);
}
