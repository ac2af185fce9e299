import type { Metadata } from "next";
import type { TypedForm } from "@/lib/contracts/order-page";
import { checkoutMessages } from "@/lib/i18n/messages";
import { spokenLocale } from "@/lib/i18n/negotiate";
import { typedForm } from "@/lib/orders/form-reader";
import { clientAddress } from "@/lib/platform/client-address";
import { logFault } from "@/lib/platform/log";
import { readBodyText } from "@/lib/platform/request-body";
import { services } from "@/lib/services/registry";

// What the order page and the recipient's page share. The address of each is its only key.

export const PERSONAL_PAGE: Metadata = { robots: { index: false, follow: false }, referrer: "no-referrer" };

const HEADERS = { "cache-control": "no-store", "referrer-policy": "no-referrer", "x-robots-tag": "noindex" };

/** Every form post ends in a redirect, so that reloading the page never posts twice. */
export function seeOther(location: string): Response {
  return new Response(null, { status: 303, headers: { ...HEADERS, location } });
}

export function unknownLink(request: Request): Response {
  const t = checkoutMessages(browserLocale(request));
  return new Response(`${t("notFound")}\n${t("notFoundNote")}`, { status: 404, headers: HEADERS });
}

/** Left to Next.js, a fault would be a blank page, and its error would be printed with whatever it quotes. */
export async function guarded(request: Request, during: string, answer: () => Promise<Response>): Promise<Response> {
  try {
    return await answer();
  } catch (error) {
    const reference = logFault(services().log, error, during);
    const text = checkoutMessages(browserLocale(request))("fault", { reference });
    return new Response(text, { status: 500, headers: HEADERS });
  }
}

/** Counts the post against the caller's limit and reads its form, then goes where `handle` says. */
export async function takeForm(
  request: Request,
  locale: string,
  handle: (typed: TypedForm) => Promise<string>,
): Promise<Response> {
  const t = checkoutMessages(locale);
  const seconds = await services().limits.secondsToWait("order", clientAddress(request));
  if (seconds > 0) {
    const headers = { ...HEADERS, "retry-after": String(seconds) };
    return new Response(t("tooMany", { seconds }), { status: 429, headers });
  }
  const body = await readBodyText(request);
  if (body === undefined) return new Response(t("tooLarge"), { status: 413, headers: HEADERS });
  const headers = { "content-type": request.headers.get("content-type") ?? "" };
  const posted = await new Response(body, { headers }).formData().catch(() => new URLSearchParams(body));
  return seeOther(await handle(typedForm(posted)));
}

/** A token from the address bar, or undefined if it cannot be one. */
export function asToken(value: unknown): string | undefined {
  return typeof value === "string" && /^[0-9a-f]{32}$/.test(value) ? value : undefined;
}

function browserLocale(request: Request): string {
  return spokenLocale(request.headers.get("accept-language")) ?? "en";
}
