import { expect, onTestFinished, test } from "vitest";
import { saveSettings } from "@/lib/shop/settings";
import { runCommand } from "../support/command";
import { serveOnLoopback } from "../support/loopback";
import { newShopVariables } from "../support/scratch";
import { startShop } from "../support/shop";

async function doctor(overrides: Record<string, string>) {
  return runCommand(["doctor"], await newShopVariables(overrides));
}

/** A server of the test's own that hangs up on whoever connects. */
async function rudeServer() {
  const { url, close } = await serveOnLoopback((request) => request.socket.destroy());
  onTestFinished(close);
  return new URL(url);
}

test("a shop that is being tried out has warnings with their fixes, but no fault", async () => {
  const { code, stdout } = await doctor({});
  expect(code).toBe(0);
  expect(stdout).toMatch(/✓ Database[^]*! Mail.*\n.*SMTP_URL[^]*! Connector.*\n.*PUBLIC_URL/);
});

test("the public address is tried as a host would", async () => {
  const { url, variables, services } = await startShop("id,title,price,currency", "chess,Chess,30,USD");
  await saveSettings(services.db, { zones: [{ countries: ["*"], price: 0, workingDays: 2 }] });
  const reached = async () => {
    await services.insights.flush();
    return services.db.dailyCount.findMany({ where: { metric: "reached" } });
  };
  const before = await reached();
  const stripe = { CHECKOUT: "stripe", STRIPE_SECRET_KEY: "sk_test_1", STRIPE_WEBHOOK_SECRET: "whsec_1" };
  const { code, stdout } = await doctor({ ...variables, ...stripe, PUBLIC_URL: url });
  expect(code).toBe(0);
  expect(await reached(), "the checklist waits for a real host").toEqual(before);
  expect(stdout).toMatch(/! Checkout.*only tests/);
  expect(stdout).toMatch(/✓ Catalog +Gifts on sale: 1,[^]*\/mcp answers with \d+ tools/);
});

test("each fault is named, and fails the command", async () => {
  const { origin, host } = await rudeServer();
  const { code, stdout } = await doctor({
    CHECKOUT: "shop",
    SMTP_URL: `smtp://${host}?greetingTimeout=200`,
    PUBLIC_URL: origin,
  });
  expect(code).toBe(1);
  expect(stdout).toMatch(/✗ Checkout.*address is not set[^]*✗ Mail[^]*✗ Connector/);
});

test("a bad variable or database is reported, without its password", async () => {
  expect(await doctor({ PORT: "x" })).toMatchObject({ code: 1, stdout: expect.stringMatching(/✗ Settings +PORT/) });
  const { code, stdout } = await doctor({
    DATABASE_URL: `postgresql://shop:hunter2@${(await rudeServer()).host}/shop`,
  });
  expect([code, stdout]).toEqual([1, expect.stringMatching(/✗ Database[^]*DATABASE_URL/)]);
  expect(stdout).not.toContain("hunter2");
});
