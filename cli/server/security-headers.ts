import type { ServerResponse } from "node:http";
import type { Services } from "@/lib/services/services";

// Next.js and the widgets, whose frames inherit this, have inline scripts. Pictures are on merchants' own hosts. There
// is no `form-action`: browsers apply it to redirects too, and checkout goes on to Stripe's page or the shop's.
function contentPolicy(frameAncestors: string, dev: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'unsafe-inline'${dev ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' https: http: data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    `frame-ancestors ${frameAncestors}`,
  ].join("; ");
}

export async function setSecurityHeaders(
  response: ServerResponse,
  pathname: string,
  services: Services,
  dev: boolean,
): Promise<void> {
  const shopUrl = pathname === "/embed" ? (await services.storefront()).settings.url : undefined;
  response.setHeader("content-security-policy", contentPolicy(shopUrl ? new URL(shopUrl).origin : "'none'", dev));
  response.setHeader("x-content-type-options", "nosniff");
  // An order's address is its only key, so it must not reach other sites.
  response.setHeader("referrer-policy", "same-origin");
  if (services.env.origin.startsWith("https:")) response.setHeader("strict-transport-security", "max-age=15552000");
}
