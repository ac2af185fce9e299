import { recordShopEvent } from "@/lib/orders/shop-sales";
import { readShopEvent } from "@/lib/payments/shop-webhook";
import { logFault } from "@/lib/platform/log";
import { readBodyBytes } from "@/lib/platform/request-body";
import { services } from "@/lib/services/registry";

const MOST_BYTES = 2 * 1024 * 1024;

const refuse = (status: number, error: string): Response => Response.json({ error }, { status });

/** A shop gives up on an address that keeps failing, so its orders that did not begin here get a 200 too. */
export async function POST(request: Request): Promise<Response> {
  const shop = services();
  const secret = shop.env.SHOP_WEBHOOK_SECRET;
  if (!secret) return refuse(503, "Set SHOP_WEBHOOK_SECRET to the secret that the shop signs with, and restart.");
  const body = await readBodyBytes(request, MOST_BYTES);
  if (!body) return refuse(413, "The body is too large for an event.");
  // WooCommerce tries a new address with this, unsigned.
  if (/^webhook_id=\d+$/.test(body.toString("latin1", 0, 40))) return Response.json({ received: true });
  const event = readShopEvent(body, request.headers, secret);
  if (event === "unsigned")
    return refuse(401, "The signature is wrong. Check that SHOP_WEBHOOK_SECRET is the shop's secret.");
  try {
    if (event) await recordShopEvent(shop, event);
    return Response.json({ received: true });
  } catch (error) {
    return refuse(500, `The event could not be applied (reference ${logFault(shop.log, error, "shop webhook")}).`);
  }
}
