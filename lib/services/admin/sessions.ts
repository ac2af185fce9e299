import { createHmac } from "node:crypto";
import { sealData, unsealData } from "iron-session";
import type { Platform } from "@/lib/platform/platform";
import { newToken } from "@/lib/platform/token";
import { readAccess } from "./access";

export const SESSION_SECONDS = 14 * 24 * 60 * 60;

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
  const id = await sessionIdIn(platform, cookie);
  if (!id) return false;
  return (await platform.db.adminSession.count({ where: { id, expiresAt: { gt: new Date() } } })) === 1;
}

export async function endSession(platform: Platform, cookie: string | undefined): Promise<void> {
  const id = await sessionIdIn(platform, cookie);
  if (id) await platform.db.adminSession.deleteMany({ where: { id } });
}

async function sessionIdIn(platform: Platform, cookie: string | undefined): Promise<string | undefined> {
  if (!cookie) return undefined;
  // The library throws for some kinds of damaged seal, and gives an empty object for others.
  const data = await unsealData<{ id?: string }>(cookie, await sealOptions(platform)).catch(() => undefined);
  return data?.id;
}

/** The key depends on the password, so a new password ends every older session. */
async function sealOptions({ env, db }: Platform): Promise<{ password: string; ttl: number }> {
  const { sessionSecret, passwordHash } = await readAccess(db);
  const key = createHmac("sha256", sessionSecret).update(env.ADMIN_PASSWORD ?? passwordHash ?? "");
  return { password: key.digest("base64url"), ttl: SESSION_SECONDS };
}
