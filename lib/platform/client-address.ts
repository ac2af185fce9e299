import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import type { Environment } from "./environment";

/** Only our own HTTP server sets this, over whatever the caller sent. */
const HEADER = "x-giftgenius-client";
const NEARBY = ["loopback", "private", "uniqueLocal", "linkLocal", "carrierGradeNat"];

/** Records who is calling, for routes to read. Each trusted proxy has added one address to `X-Forwarded-For`. */
export function stampClientAddress({ headers, socket }: IncomingMessage, env: Environment): string {
  const peer = parseAddress(socket.remoteAddress);
  // A shop with a public address that is called from its own network is being called by its tunnel or proxy.
  const proxies = env.TRUST_PROXY ?? (env.PUBLIC_URL && peer && NEARBY.includes(peer.range()) ? 1 : 0);
  const forwarded = String(headers["x-forwarded-for"] ?? "").match(/[^,\s]+/g) ?? [];
  const claimed = proxies > 0 ? parseAddress(forwarded[Math.max(0, forwarded.length - proxies)]) : undefined;
  if (!env.TRUST_PROXY) {
    for (const name of Object.keys(headers)) {
      if (name === "forwarded" || name.startsWith("x-forwarded-")) Reflect.deleteProperty(headers, name);
    }
  }
  const address = networkOf(claimed ?? peer);
  headers[HEADER] = address;
  return address;
}

export function clientAddress(request: { headers: Pick<Headers, "get"> }): string {
  return request.headers.get(HEADER) ?? "unknown";
}

/** Some proxies add the caller's port. */
function parseAddress(written = ""): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  const address = written.replace(/^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/, "$1$2");
  return ipaddr.isValid(address) ? ipaddr.process(address) : undefined;
}

/** Under IPv6 one household has a whole /64 of addresses to choose from. */
function networkOf(address: ipaddr.IPv4 | ipaddr.IPv6 | undefined): string {
  if (!address) return "unknown";
  return "parts" in address ? address.toNormalizedString().split(":", 4).join(":") : address.toString();
}
