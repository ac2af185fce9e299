import { DomUtils, parseDocument } from "htmlparser2";

export const ADMIN = { ADMIN_PASSWORD: "correct horse battery" };

export function tryPassword(url: string, password: string, fields: Record<string, string> = {}) {
  const body = new URLSearchParams({ password, ...fields });
  return fetch(`${url}/admin/sign-in/check`, { method: "POST", body, redirect: "manual" });
}

/** The console over plain HTTP, signed in, with no scripts. */
export async function signIn(url: string, password = ADMIN.ADMIN_PASSWORD) {
  const signedIn = await tryPassword(url, password);
  const cookie = signedIn.headers.getSetCookie()[0]?.split(";")[0];
  if (!cookie) throw new Error(`Signing in failed: ${await signedIn.text()}`);

  const send = (path: string, init: RequestInit = {}) =>
    fetch(url + path, { redirect: "manual", ...init, headers: { cookie, ...init.headers } });

  /** A page's main text. */
  async function read(path: string, headers: Record<string, string> = {}) {
    const response = await send(path, { headers });
    if (response.status !== 200) throw new Error(`${path} answered ${response.status}`);
    return DomUtils.textContent(DomUtils.getElementsByTagName("main", parseDocument(await response.text())));
  }

  async function post(path: string, fields: Record<string, string> | string[][] = {}) {
    const response = await send(path, { method: "POST", body: new URLSearchParams(fields) });
    return { status: response.status, location: response.headers.get("location")!, text: await response.text() };
  }

  return { cookie, send, read, post };
}
