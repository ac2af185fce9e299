import { randomBytes, randomInt, scrypt } from "node:crypto";
import { UserError } from "@/lib/contracts/errors";
import type { Platform } from "@/lib/platform/platform";
import { isSameSecret } from "@/lib/platform/secrets";
import { ACCESS_ROW, readAccess } from "./access";

/** No characters that look alike, since it is read from a terminal. Twenty of them make 99 bits. */
const ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";
const SCRYPT_COST = { N: 2 ** 14, r: 8, p: 5 };

/** Makes a password if the shop has none. Only the call that made it learns it. */
export async function ensureAdminPassword({ env, db }: Platform): Promise<string | undefined> {
  if (env.ADMIN_PASSWORD || (await readAccess(db)).passwordHash) return undefined;
  const password = randomPassword();
  const { count } = await db.adminAccess.updateMany({
    where: { ...ACCESS_ROW, passwordHash: null },
    data: { passwordHash: await hashPassword(password) },
  });
  return count === 1 ? password : undefined;
}

/** Replaces the password, by a random one unless one is given, and so ends every session. */
export async function setAdminPassword({ env, db }: Platform, password = randomPassword()): Promise<string> {
  if (env.ADMIN_PASSWORD) {
    throw new UserError("The password is set by ADMIN_PASSWORD.", "Change it there, or remove it and try again.");
  }
  await readAccess(db);
  await db.adminAccess.update({ where: ACCESS_ROW, data: { passwordHash: await hashPassword(password) } });
  return password;
}

export async function isAdminPassword({ env, db }: Platform, given: string): Promise<boolean> {
  if (env.ADMIN_PASSWORD) return isSameSecret(given, env.ADMIN_PASSWORD);
  const { passwordHash } = await readAccess(db);
  return passwordHash !== null && isSameSecret(await hashPassword(given, passwordHash.split(":")[0]), passwordHash);
}

function randomPassword(): string {
  const group = (): string => Array.from({ length: 5 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return Array.from({ length: 4 }, group).join("-");
}

function hashPassword(password: string, salt = randomBytes(16).toString("base64url")): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(password.trim().normalize("NFKC"), salt, 32, SCRYPT_COST, (error, key) =>
      error ? reject(error) : resolve(`${salt}:${key.toString("base64url")}`),
    );
  });
}
