import { asToken, guarded, seeOther, takeForm, unknownLink } from "@/app/orders/personal";
import { addressPath } from "@/lib/orders/order";
import { findGiftOrder, giveAddress } from "@/lib/orders/recipient-address";
import { services } from "@/lib/services/registry";

export const dynamic = "force-dynamic";

interface Context {
  params: Promise<{ token: string }>;
}

export function POST(request: Request, { params }: Context): Promise<Response> {
  return guarded(request, "taking a recipient's address", async () => {
    const token = asToken((await params).token);
    const order = token && (await findGiftOrder(services().db, token));
    if (!order) return unknownLink(request);
    return takeForm(request, order.locale, (typed) => giveAddress(services(), order, typed));
  });
}

/** A refused post leaves this address in the browser's history. */
export async function GET(request: Request, { params }: Context): Promise<Response> {
  const token = asToken((await params).token);
  return token ? seeOther(addressPath(token)) : unknownLink(request);
}
