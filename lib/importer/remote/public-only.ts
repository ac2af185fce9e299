import { lookup } from "node:dns";
import { type LookupFunction, isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { buildConnector } from "undici";
import { refuse } from "../refusals";

export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  // Outside 2000::/3, an IPv6 address may be an IPv4 one in disguise.
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(ipaddr.parseCIDR("2000::/3")));
}

/**
 * Connects only to public addresses. The check is on the address that is dialled, so neither a redirect nor a name
 * that resolves differently the second time gets past it.
 */
export function publicConnector(timeout: number): buildConnector.connector {
  const connect = buildConnector({ timeout, lookup: publicLookup });
  return (options, callback) => {
    const host = options.hostname.replace(/^\[|\]$/g, "");
    // Node looks up names only.
    if (isIP(host) && !isPublicAddress(host)) callback(refuse("address_private", { host }), null);
    else connect(options, callback);
  };
}

const publicLookup: LookupFunction = (host, options, callback) => {
  lookup(host, options, (error, found, family) => {
    const addresses = error ? [] : typeof found === "string" ? [found] : found.map(({ address }) => address);
    callback(addresses.every(isPublicAddress) ? error : refuse("address_private", { host }), found, family);
  });
};
