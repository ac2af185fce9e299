import type { IncomingMessage } from "node:http";

/** Only our own HTTP server sets this, over whatever the caller sent. */
const HEADER = "x-giftgenius-client";

/** Records who is calling, for routes to read. Each trusted proxy has added one address to `X-Forwarded-For`. */
export function stampClientAddress(request: IncomingMessage, trustedProxies: number): void {
  const forwarded = String(request.headers["x-forwarded-for"] ?? "")
    .split(",")
    .map((address) => address.trim())
    .filter(Boolean);
  const hops = [...forwarded, request.socket.remoteAddress ?? ""];
  request.headers[HEADER] = hops[Math.max(0, hops.length - 1 - trustedProxies)];
  if (trustedProxies > 0) return;
  for (const name of Object.keys(request.headers)) {
    if (name === "forwarded" || name.startsWith("x-forwarded-")) request.headers[name] = undefined;
  }
}

export function clientAddress(request: { headers: Pick<Headers, "get"> }): string {
  return request.headers.get(HEADER) ?? "unknown";
}
