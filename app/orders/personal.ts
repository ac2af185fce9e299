import type { Metadata } from "next";
import { languageOf } from "@/lib/contracts/language";
import { cookies } from "next/headers";
import type { TypedForm } from "@/lib/contracts/order-page";
import { checkoutMessages } from "@/lib/i18n/messages";
import { spokenLocale } from "@/lib/i18n/negotiate";
import { typedForm } from "@/lib/orders/form-reader";
import { refusalCode } from "@/lib/orders/merchant/refusals";
import { areOrdersPaused } from "@/lib/orders/pause";
import type { Onward } from "@/lib/orders/keys";
import { clientAddress } from "@/lib/platform/client-address";
import { logFault } from "@/lib/platform/log";
import { readBodyText } from "@/lib/platform/request-body";
import { services } from "@/lib/services/registry";

// What the order page and the recipient's page share. The address opens each, and a key adds what its visitor typed.

export const PERSONAL_PAGE: Metadata = { robots: { index: false, follow: false }, referrer: "no-referrer" };

const HEADERS = { "cache-control": "no-store", "referrer-policy": "no-referrer", "x-robots-tag": "noindex" };
const KEY_COOKIE = "giftgenius_key";
const KEY_SECONDS = 90 * 24 * 60 * 60;

/** Every form post ends in a redirect, so that reloading the page never posts twice. */
export function seeOther(location: string): Response {
  return new Response(null, { status: 303, headers: { ...HEADERS, location } });
}

/** The cookie is for one page's path alone, so each order and each gift link has its own. */
export function goOnward({ location, key }: Onward, page: string): Response {
  const response = seeOther(location);
  const secure = services().env.origin.startsWith("https:") ? "; Secure" : "";
  if (key)
    response.headers.set(
      "set-cookie",
      `${KEY_COOKIE}=${key}; Path=${page}; Max-Age=${KEY_SECONDS}; HttpOnly; SameSite=Lax${secure}`,
    );
  return response;
}

/** What this browser was given when it sent this page's form. */
export async function keptKey(): Promise<string | undefined> {
  return asToken((await cookies()).get(KEY_COOKIE)?.value);
}

export function unknownLink(request: Request): Response {
  const t = checkoutMessages(browserLocale(request));
  return notice(404, browserLocale(request), [t("notFound"), t("notFoundNote")]);
}

/** Left to Next.js, a fault would be a blank page, and its error would be printed with whatever it quotes. */
export async function guarded(request: Request, during: string, answer: () => Promise<Response>): Promise<Response> {
  try {
    return await answer();
  } catch (error) {
    const locale = browserLocale(request);
    if (refusalCode(error) === "paused") return paused(locale);
    return notice(500, locale, [
      checkoutMessages(locale)("fault", { reference: logFault(services().log, error, during) }),
    ]);
  }
}

/** Counts the post against the caller's limit and reads its form, for `handle` to answer. */
export async function takeForm(
  request: Request,
  locale: string,
  handle: (typed: TypedForm) => Promise<Response>,
): Promise<Response> {
  const t = checkoutMessages(locale);
  if (await areOrdersPaused(services().db)) return paused(locale);
  const seconds = await services().limits.secondsToWait("order", clientAddress(request));
  if (seconds > 0) return notice(429, locale, [t("tooMany", { seconds })], seconds);
  const body = await readBodyText(request);
  if (body === undefined) return notice(413, locale, [t("tooLarge")]);
  const headers = { "content-type": request.headers.get("content-type") ?? "" };
  const posted = await new Response(body, { headers }).formData().catch(() => new URLSearchParams(body));
  return handle(typedForm(posted));
}

/** A token from the address bar, or undefined if it cannot be one. */
export function asToken(value: unknown): string | undefined {
  return typeof value === "string" && /^[0-9a-f]{32}$/.test(value) ? value : undefined;
}

function paused(locale: string): Response {
  const t = checkoutMessages(locale);
  return notice(503, locale, [t("paused"), t("pausedNote")], 60);
}

/** Answers a post in place, so that reloading sends what was typed again. It needs no database, and holds only our words. */
function notice(status: number, locale: string, [first, second]: [string, string?], waitSeconds?: number): Response {
  const html = `<!doctype html><html lang="${languageOf(locale)}"><meta charset="utf-8"><title>${first}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<main style="max-width: 30rem; margin: 20vh auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif; text-align: center">
${second ? `<h1 style="font-size: 1.5rem">${first}</h1>` : ""}<p>${second ?? first}</p></main>`;
  const headers = new Headers({ ...HEADERS, "content-type": "text/html; charset=utf-8" });
  if (waitSeconds) headers.set("retry-after", String(waitSeconds));
  return new Response(html, { status, headers });
}

function browserLocale(request: Request): string {
  return spokenLocale(request.headers.get("accept-language")) ?? "en";
}
