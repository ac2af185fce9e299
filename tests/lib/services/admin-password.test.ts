import { expect, test } from "vitest";
import { ensureAdminPassword, isAdminPassword, setAdminPassword } from "@/lib/services/admin/password";
import { isSession, startSession } from "@/lib/services/admin/sessions";
import { openTestPlatform } from "../../support/platform";

test("of instances that start together one makes the password, and only its hash is stored", async () => {
  const platform = await openTestPlatform();
  expect(await isAdminPassword(platform, "")).toBe(false);
  const made = (await Promise.all([1, 2, 3].map(() => ensureAdminPassword(platform)))).filter(Boolean);
  expect(made).toHaveLength(1);
  expect(await isAdminPassword(platform, made[0]!)).toBe(true);
  expect(JSON.stringify(await platform.db.adminAccess.findMany())).not.toContain(made[0]);
});

test("ADMIN_PASSWORD wins over a made one, and changing it ends old sessions", async () => {
  const platform = await openTestPlatform();
  const made = await ensureAdminPassword(platform);
  const withPassword = (ADMIN_PASSWORD: string) => ({ ...platform, env: { ...platform.env, ADMIN_PASSWORD } });
  expect(await isAdminPassword(withPassword("first"), made!)).toBe(false);
  await expect(setAdminPassword(withPassword("first"))).rejects.toThrow("set by ADMIN_PASSWORD");

  const cookie = await startSession(withPassword("first"));
  expect(await isSession(withPassword("first"), cookie)).toBe(true);
  expect(await isSession(withPassword("second"), cookie)).toBe(false);
});

test("a session ends when its time is up, and a damaged cookie is none", async () => {
  const platform = await openTestPlatform({ ADMIN_PASSWORD: "a long enough one" });
  const cookie = await startSession(platform);
  for (const damaged of ["", "x", "*******", cookie.slice(1), cookie.slice(0, 60)]) {
    expect(await isSession(platform, damaged)).toBe(false);
  }
  await platform.db.adminSession.updateMany({ data: { expiresAt: new Date(0) } });
  expect(await isSession(platform, cookie)).toBe(false);
});
