import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Stripe from "stripe";

const SECRET_KEY = "sk_test_loopback";
export const LIVE_KEY = "sk_live_loopback";
const WEBHOOK_SECRET = "whsec_loopback";
const LEAST_CHARGE = 50;

export interface Session {
  id: string;
  url: string;
  status: "open" | "complete" | "expired";
  payment_status: "paid" | "unpaid";
  payment_intent: string | null;
  amount_total: number;
  currency: string;
  livemode: boolean;
  success_url: string;
}

interface Behaviour {
  down: boolean;
  restrictedKey: boolean;
  /** The code with which every new session is refused. */
  refusal?: string;
  /** Runs once a request has taken effect, and before it is answered. */
  beforeAnswer?(path: string): Promise<unknown> | undefined;
}

type Answer = [status: number, body: object];

const failure = (status: number, code: string, type = "invalid_request_error"): Answer => [
  status,
  { error: { type, code, message: code } },
];

/** The part of Stripe's API that checkout uses, as its documentation describes it, on loopback. */
export async function startStripe() {
  const sessions: Session[] = [];
  /** By PaymentIntent id, which here is also the charge's. */
  const payments = new Map<string, { status: string; amount: number; amount_refunded: number }>();
  const answered = new Map<string, { body: string; answer: Answer }>();
  const behaviour: Behaviour = { down: false, restrictedKey: false };
  let events = 0;

  function create(form: URLSearchParams, livemode: boolean): Answer {
    const lasts = Number(form.get("expires_at")) - Date.now() / 1000;
    if (form.get("mode") !== "payment" || !(lasts >= 1800 && lasts <= 86_400)) return failure(400, "parameter_invalid");
    // As on an account that has Managed Payments on by default.
    if (form.get("managed_payments[enabled]") !== "false") return failure(400, "product_tax_code_missing");
    if (behaviour.refusal) return failure(400, behaviour.refusal);
    let amount = 0;
    for (let line = 0; form.has(`line_items[${line}][quantity]`); line++) {
      const item = `line_items[${line}]`;
      amount += Number(form.get(`${item}[quantity]`)) * Number(form.get(`${item}[price_data][unit_amount]`));
    }
    if (amount < LEAST_CHARGE) return failure(400, "amount_too_small");
    const id = `cs_test_${sessions.length + 1}`;
    sessions.push({
      id,
      url: `${url}/pay/${id}`,
      status: "open",
      payment_status: "unpaid",
      payment_intent: null,
      amount_total: amount,
      currency: form.get("line_items[0][price_data][currency]")!,
      livemode,
      success_url: form.get("success_url")!,
    });
    return [200, { ...sessions.at(-1) }];
  }

  function route(method: string, { pathname, searchParams }: URL, body: string, livemode: boolean): Answer {
    if (behaviour.down) return failure(500, "down", "api_error");
    const [kind, id = "", verb] = pathname.replace(/^\/v1\/(checkout\/)?/, "").split("/");
    if (kind !== "sessions") {
      if (behaviour.restrictedKey) return failure(403, "permission_denied");
      return payments.has(id) ? [200, chargeOf(id)] : failure(404, "resource_missing");
    }
    if (!id && method === "POST") return create(new URLSearchParams(body), livemode);
    if (!id)
      return [200, { data: sessions.filter((one) => one.payment_intent === searchParams.get("payment_intent")) }];
    const session = sessions.find((one) => one.id === id);
    if (!session) return failure(404, "resource_missing");
    if (verb === "expire" && session.status !== "open") return failure(400, "session_not_open");
    if (verb === "expire") session.status = "expired";
    return [200, session];
  }

  function answerTo({ method = "", url: path = "", headers }: IncomingMessage, body: string): Answer {
    const livemode = headers.authorization === `Bearer ${LIVE_KEY}`;
    if (!livemode && headers.authorization !== `Bearer ${SECRET_KEY}`) return failure(401, "api_key_invalid");
    const key = headers["idempotency-key"] as string | undefined;
    const earlier = key ? answered.get(key) : undefined;
    if (earlier) return earlier.body === body ? earlier.answer : failure(400, "key_reused", "idempotency_error");
    const answer = route(method, new URL(path, url), body, livemode);
    if (key) answered.set(key, { body, answer });
    return answer;
  }

  const server = createServer(async (request, response) => {
    const hosted = sessions.find(({ id }) => request.url === `/pay/${id}`);
    if (hosted && request.method === "POST") {
      complete(hosted, "paid");
      response.writeHead(303, { location: hosted.success_url }).end();
    } else if (hosted) {
      response.writeHead(200, { "content-type": "text/html" }).end('<form method="post"><button>Pay</button></form>');
    } else {
      const [status, body] = answerTo(request, await text(request));
      await behaviour.beforeAnswer?.(request.url ?? "");
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  function chargeOf(id: string) {
    const payment = payments.get(id)!;
    return { ...payment, id, payment_intent: id, refunded: payment.amount_refunded === payment.amount };
  }

  /** The buyer finishes on Stripe's page, or their debit comes to its end. */
  function complete(session: Session, outcome: "paid" | "processing" | "requires_payment_method") {
    session.status = "complete";
    session.payment_status = outcome === "paid" ? "paid" : "unpaid";
    session.payment_intent = `pi_${session.id}`;
    const status = outcome === "paid" ? "succeeded" : outcome;
    payments.set(session.payment_intent, { status, amount: session.amount_total, amount_refunded: 0 });
  }

  return {
    variables: {
      CHECKOUT: "stripe",
      STRIPE_SECRET_KEY: SECRET_KEY,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_API_URL: url,
    },
    sessions,
    behaviour,
    complete,
    /** Sets how much has gone back in all, and gives the charge. */
    refund({ payment_intent }: Session, amount: number) {
      payments.get(payment_intent!)!.amount_refunded = amount;
      return chargeOf(payment_intent!);
    },
    /** A webhook's request, signed by the SDK. */
    event(type: string, object: object, signing: { secret?: string; timestamp?: number } = {}) {
      const payload = JSON.stringify({ id: `evt_${++events}`, object: "event", type, data: { object } }, null, 2);
      const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: WEBHOOK_SECRET, ...signing });
      return { method: "POST", body: payload, headers: { "stripe-signature": signature } };
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
