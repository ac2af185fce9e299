/**
 * Whether a browser made this request for a page of another site, a sibling subdomain included. A caller that names
 * no site is no browser being steered by one, and still needs a session.
 */
export function isFromAnotherSite(headers: Pick<Headers, "get">, ownOrigin: string): boolean {
  const site = headers.get("sec-fetch-site");
  if (site === "same-origin") return false;
  if (site !== null && site !== "none") return true;
  const origin = headers.get("origin");
  return origin !== null && origin !== ownOrigin && URL.parse(origin)?.host !== headers.get("host");
}
