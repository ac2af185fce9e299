import { isUserError } from "@/lib/contracts/errors";
import { refusalCode } from "@/lib/orders/merchant/refusals";
import { handleStripeEvent } from "@/lib/orders/stripe-events";
import { logFault } from "@/lib/platform/log";
import { readBodyText } from "@/lib/platform/request-body";
import { services } from "@/lib/services/registry";

/** Stripe sends an event again, for three days, until it gets a 2xx. */
export async function POST(request: Request): Promise<Response> {
  const body = await readBodyText(request);
  if (body === undefined) return Response.json({ error: "The body is too large for an event." }, { status: 413 });
  try {
    await handleStripeEvent(services(), body, request.headers.get("stripe-signature") ?? "");
    return Response.json({ received: true });
  } catch (error) {
    if (isUserError(error))
      return Response.json({ error: error.message }, { status: refusalCode(error) === "paused" ? 503 : 400 });
    const reference = logFault(services().log, error, "Stripe webhook");
    return Response.json({ error: `The event could not be applied (reference ${reference}).` }, { status: 500 });
  }
}
