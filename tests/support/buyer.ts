import { DomUtils, parseDocument } from "htmlparser2";

// A plain HTTP client, with no scripts and no cookies, that knows a form only by reading it.

export type WebPage = Awaited<ReturnType<typeof openPage>>;

/** By `autocomplete` token, as a browser would fill them. Other keys are taken as field names. */
export const BUYER = {
  name: "Ada Okafor",
  email: "ada@buyer.test",
  country: "US",
  "address-line1": "12 Alder Street",
  "address-level2": "Portland",
  "address-level1": "OR",
  "postal-code": "97205",
};

/** Follows redirects on the same server only. `location` is where one to another site leads. */
export async function openPage(url: string, init: RequestInit = {}) {
  let response = await fetch(url, { ...init, redirect: "manual" });
  let location: URL | undefined;
  while (response.headers.has("location")) {
    await response.arrayBuffer();
    location = new URL(response.headers.get("location")!, url);
    if (location.origin !== new URL(url).origin) break;
    response = await fetch((url = location.href), { redirect: "manual" });
  }
  const html = response.bodyUsed ? "" : await response.text();
  const document = parseDocument(html);
  const text = DomUtils.textContent(DomUtils.getElementsByTagName("main", document)[0] ?? document);
  return { url, status: response.status, headers: response.headers, location: location?.href, html, document, text };
}

/** What the page's form would post as it stands, with `filled` typed in. */
export function formValues(page: WebPage, filled: Record<string, string> = {}) {
  const values: Record<string, string> = {};
  for (const field of DomUtils.findAll(({ name }) => /^(input|select|textarea)$/.test(name), page.document.children)) {
    const { name, autocomplete = "", type, value = "", checked } = field.attribs;
    const chosen = DomUtils.findOne((option) => "selected" in option.attribs, field.children)?.attribs.value;
    const own = field.name === "textarea" ? DomUtils.textContent(field) : (chosen ?? value);
    const typed = filled[name!] ?? filled[autocomplete];
    if (!["checkbox", "radio"].includes(type!) || checked !== undefined || typed) values[name!] = typed ?? own;
  }
  return values;
}

/** Posts the form whose address ends in `action`, such as "submit", "pay" or "decline". */
export function press(page: WebPage, action: string, filled: Record<string, string> = {}) {
  const forms = DomUtils.getElementsByTagName("form", page.document);
  const target = forms.map(({ attribs }) => attribs.action!).find((address) => address.endsWith(`/${action}`));
  if (!target) throw new Error(`The page has no "${action}" form. It says: ${page.text}`);
  const body = new URLSearchParams(formValues(page, filled));
  return openPage(new URL(target, page.url).href, { method: "POST", body });
}

/** Opens an order's page, fills in its form and sends it. */
export async function buy(checkoutUrl: string, filled: Record<string, string> = {}) {
  return press(await openPage(checkoutUrl), "submit", { ...BUYER, ...filled });
}
