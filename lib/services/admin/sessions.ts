import { createHmac } from "node:crypto";
import { sealData, unsealData } from "iron-session";
import type { Platform } from "@/lib/platform/platform";
import { newToken } from "@/lib/platform/token";
import { readAccess } from "./access";

export const SESSION_SECONDS = 14 * 24 * 60 * 60;
export const BROWSER_SECONDS = 365 * 24 * 60 * 60;

type Sealed = { id?: string; browser?: string };

/** Gives the sealed value for the browser's cookie. */
export async function startSession(platform: Platform): Promise<string> {
  const { db } = platform;
  await db.adminSession.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  const { id } = await db.adminSession.create({
    data: { id: newToken(), expiresAt: new Date(Date.now() + SESSION_SECONDS * 1000) },
  });
  return sealData({ id }, await sealOptions(platform));
}

export async function isSession(platform: Platform, cookie: string | undefined): Promise<boolean> {
  const id = (await unseal(platform, cookie))?.id;
  if (!id) return false;
  return (await platform.db.adminSession.count({ where: { id, expiresAt: { gt: new Date() } } })) === 1;
}

export async function endSession(platform: Platform, cookie: string | undefined): Promise<void> {
  const id = (await unseal(platform, cookie))?.id;
  if (id) await platform.db.adminSession.deleteMany({ where: { id } });
}

/** Gives the value of a cookie that outlives the session. It opens nothing, and only tells this browser from strangers. */
export async function markBrowser(platform: Platform): Promise<string> {
  return sealData({ browser: newToken() }, { ...(await sealOptions(platform)), ttl: BROWSER_SECONDS });
}

export async function knownBrowser(platform: Platform, cookie: string | undefined): Promise<string | undefined> {
  return (await unseal(platform, cookie))?.browser;
}

async function unseal(platform: Platform, cookie: string | undefined): Promise<Sealed | undefined> {
  if (!cookie) return undefined;
  // The library throws for some kinds of damaged seal, and gives an empty object for others.
  return unsealData<Sealed>(cookie, await sealOptions(platform)).catch(() => undefined);
}

/** The key depends on the password, so a new password ends every older session. */
async function sealOptions({ env, db }: Platform): Promise<{ password: string; ttl: number }> {
  const { sessionSecret, passwordHash } = await readAccess(db);
  const key = createHmac("sha256", sessionSecret).update(env.ADMIN_PASSWORD ?? passwordHash ?? "");
  return { password: key.digest("base64url"), ttl: SESSION_SECONDS };
}
