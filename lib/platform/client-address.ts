import type { IncomingMessage } from "node:http";

/** Only our own HTTP server sets this, over whatever the caller sent. */
const HEADER = "x-giftgenius-client";

/** Records who is calling, for routes to read. Each trusted proxy has added one address to `X-Forwarded-For`. */
export function stampClientAddress({ headers, socket }: IncomingMessage, trustedProxies: number): string {
  if (trustedProxies === 0) {
    for (const name of Object.keys(headers)) {
      if (name === "forwarded" || name.startsWith("x-forwarded-")) Reflect.deleteProperty(headers, name);
    }
  }
  const forwarded = String(headers["x-forwarded-for"] ?? "").match(/[^,\s]+/g) ?? [];
  const hops = [...forwarded, socket.remoteAddress];
  const address = hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? "unknown";
  headers[HEADER] = address;
  return address;
}

export function clientAddress(request: { headers: Pick<Headers, "get"> }): string {
  return request.headers.get(HEADER) ?? "unknown";
}
