type Query = Record<string, string | number | null | undefined>;

export const SIGN_IN = "/admin/sign-in";

/** The address with these parameters set, and without those that are empty. */
export function link(address: string, query: Query): string {
  const [path = "", search] = address.split("?");
  const parameters = new URLSearchParams(search);
  for (const [name, value] of Object.entries(query)) {
    if (value) parameters.set(name, String(value));
    else parameters.delete(name);
  }
  return parameters.size > 0 ? `${path}?${parameters}` : path;
}

/** Where a form asks to go back to, which can only be a page of the console. */
export function consolePath(asked: string | null): string {
  const url = URL.parse(asked ?? "", "http://console.invalid");
  return url && /^\/admin(\/|$)/.test(url.pathname) ? url.pathname + url.search : "/admin";
}

export function giftPath(id: string): string {
  return link("/admin/catalog/gift", { id });
}

/** By number: an order's id is the buyer's key to it, and stays out of the browser's history. */
export function orderPath(number: string): string {
  return `/admin/orders/${encodeURIComponent(number)}`;
}

export function importRunPath(id: string): string {
  return link("/admin/catalog/import/run", { id });
}

export const MAIL_PATH = "/admin/orders/mail";
