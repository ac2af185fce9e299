import { asToken, goOnward, guarded, keptKey, seeOther, takeForm, unknownLink } from "@/app/orders/personal";
import { answerGift } from "@/lib/orders/gift-answer";
import { findGiftOrder } from "@/lib/orders/gift-link";
import { addressPath } from "@/lib/orders/order";
import { services } from "@/lib/services/registry";

export const dynamic = "force-dynamic";

interface Context {
  params: Promise<{ token: string }>;
}

export function POST(request: Request, { params }: Context): Promise<Response> {
  return guarded(request, "taking a recipient's answer", async () => {
    const token = asToken((await params).token);
    const order = token && (await findGiftOrder(services().db, token));
    if (!order) return unknownLink(request);
    return takeForm(request, order.locale, async (typed) =>
      goOnward(await answerGift(services(), order, typed, await keptKey()), addressPath(order.link)),
    );
  });
}

/** A refused post leaves this address in the browser's history. */
export async function GET(request: Request, { params }: Context): Promise<Response> {
  const token = asToken((await params).token);
  return token ? seeOther(addressPath(token)) : unknownLink(request);
}
