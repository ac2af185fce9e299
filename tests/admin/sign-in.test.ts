import { expect, test, vi } from "vitest";
import { ADMIN, signIn, tryPassword } from "../support/console";
import { ownServer } from "../support/own-server";

vi.setConfig({ testTimeout: 300_000 });

const printedPassword = (stdout: string) => /Password\s+(\S+)/.exec(stdout)?.[1];

test("a password is made at first start, printed once, and can be replaced", async () => {
  const first = await ownServer({ ADMIN_PASSWORD: "" });
  const password = printedPassword(first.output.stdout)!;
  const { cookie } = await signIn(first.url, password);

  const second = await ownServer(first.variables);
  const home = () => fetch(`${second.url}/admin`, { headers: { cookie }, redirect: "manual" });
  expect(printedPassword(second.output.stdout)).toBeUndefined();
  expect((await home()).status).toBe(200);

  const replacement = (await first.run("password")).stdout.trim().split(" ").at(-1)!;
  expect((await home()).status).toBe(307);
  expect((await tryPassword(second.url, password)).status).toBe(401);

  const merchant = await signIn(second.url, replacement);
  const change = { password: replacement, newPassword: "my own long phrase", repeated: "my own long phrase" };
  const route = "/admin/settings/access/password";
  expect(await merchant.post(route, { ...change, password: "a guess" })).toMatchObject({ status: 401 });
  expect(await merchant.post(route, { ...change, repeated: "a slip" })).toMatchObject({ status: 400 });
  expect(await merchant.post(route, change)).toMatchObject({ status: 303 });
  expect((await merchant.send("/admin")).status).toBe(307);
  expect((await tryPassword(first.url, change.newPassword)).status).toBe(303);
});

test("signing in and out is safe against other sites, copied cookies and guessing", async () => {
  const { url, output } = await ownServer({ ...ADMIN, RATE_LIMIT: "on", PUBLIC_URL: "https://gifts.example.com" });
  expect(printedPassword(output.stdout)).toBeUndefined();

  for (const [back, location] of [
    ["/admin/orders?status=paid", "/admin/orders?status=paid"],
    ["https://elsewhere.example/", "/admin"],
    ["//elsewhere.example/admin", "/admin"],
    ["/admin/..//elsewhere.example", "/admin"],
  ]) {
    const { headers } = await tryPassword(url, ADMIN.ADMIN_PASSWORD, { back: back! });
    expect(headers.get("location")).toBe(location);
    expect(headers.get("set-cookie")).toMatch(/Path=\/admin;.*HttpOnly; SameSite=lax/i);
  }

  const foreign = { method: "POST", headers: { origin: "https://elsewhere.example" } };
  const body = new URLSearchParams({ password: ADMIN.ADMIN_PASSWORD });
  expect((await fetch(`${url}/admin/sign-in/check`, { ...foreign, body })).status).toBe(403);

  const merchant = await signIn(url);
  await merchant.post("/admin/sign-out");
  expect((await merchant.send("/admin")).status).toBe(307);

  async function attempt(password: string, from: string, cookie = "") {
    const headers = { "x-forwarded-for": from, cookie };
    const body = new URLSearchParams({ password });
    return fetch(`${url}/admin/sign-in/check`, { method: "POST", headers, body, redirect: "manual" });
  }
  async function checkedOf(count: number, from: (guess: number) => string) {
    const guesses = await Promise.all(Array.from({ length: count }, (_, guess) => attempt("a guess", from(guess))));
    return guesses.filter(({ status }) => status === 401).length;
  }

  // Behind a tunnel, one guesser bars only their own address.
  expect(await checkedOf(15, () => "203.0.113.1")).toBe(10);
  const locked = await attempt(ADMIN.ADMIN_PASSWORD, "203.0.113.1");
  expect([locked.status, await locked.text()]).toEqual([429, expect.stringContaining("Too many attempts")]);
  const owner = await attempt(ADMIN.ADMIN_PASSWORD, "203.0.113.2");
  expect(owner.status).toBe(303);

  // Made-up addresses and cookies meet a limit too, which does not bar the owner's own browser.
  expect(await checkedOf(30, (guess) => `198.51.100.${guess}`)).toBe(20);
  expect((await attempt("a guess", "198.51.100.99", "giftgenius_browser=made-up")).status).toBe(429);
  const browser = owner.headers.getSetCookie().find((cookie) => cookie.startsWith("giftgenius_browser"))!;
  expect((await attempt(ADMIN.ADMIN_PASSWORD, "203.0.113.1", browser.split(";")[0])).status).toBe(303);
});
