import { cookies, headers } from "next/headers";
import { isLanguage } from "@/lib/contracts/language";
import { BROWSER_SECONDS, markBrowser, SESSION_SECONDS, startSession } from "@/lib/services/admin/sessions";
import { services } from "@/lib/services/registry";

const LIFETIMES = { session: SESSION_SECONDS, browser: BROWSER_SECONDS, language: 365 * 24 * 60 * 60 };

type CookieName = keyof typeof LIFETIMES;

export async function readCookie(name: CookieName): Promise<string | undefined> {
  return (await cookies()).get(`giftgenius_${name}`)?.value;
}

/** An empty value removes it. */
export async function writeCookie(name: CookieName, value: string): Promise<void> {
  // A shop with a public HTTPS address is still opened over plain HTTP on its own machine.
  const origin = (await headers()).get("origin") ?? services().env.origin;
  (await cookies()).set(`giftgenius_${name}`, value, {
    path: "/admin",
    httpOnly: true,
    sameSite: "lax",
    secure: origin.startsWith("https:"),
    maxAge: value ? LIFETIMES[name] : 0,
  });
}

export async function signInBrowser(): Promise<void> {
  await writeCookie("session", await startSession(services()));
  await writeCookie("browser", await markBrowser(services()));
}

export async function rememberLanguage(language: string): Promise<void> {
  if (isLanguage(language)) await writeCookie("language", language);
}
