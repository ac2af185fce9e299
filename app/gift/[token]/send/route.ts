import { asToken, takeForm, unknownLink } from "@/app/orders/personal";
import { findGiftOrder, giveAddress } from "@/lib/orders/recipient-address";
import { services } from "@/lib/services/registry";

export async function POST(request: Request, { params }: { params: Promise<{ token: string }> }): Promise<Response> {
  const token = asToken((await params).token);
  const order = token && (await findGiftOrder(services().db, token));
  if (!order) return unknownLink(request);
  return takeForm(request, order.locale, (typed) => giveAddress(services(), order, typed));
}
