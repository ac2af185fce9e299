import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parseEnvironment } from "@/lib/platform/environment";
import { environmentVariables } from "@/lib/platform/environment-schema";
import { ROOT } from "../../support/scratch";

test("nothing needs to be set", () => {
  expect(parseEnvironment({ PORT: "" })).toMatchObject({
    origin: "http://127.0.0.1:3000",
    database: { provider: "sqlite", file: path.join(ROOT, "data/giftgenius.db") },
  });
});

test.each([
  [{ PORT: "http" }, /PORT must be a whole number/],
  [{ PUBLIC_URL: "gifts.example" }, /PUBLIC_URL must be a web address/],
  [{ PUBLIC_URL: "https://gifts.example/mcp" }, /PUBLIC_URL must have no path/],
  [{ DATABASE_URL: "mysql://user:secret@db/shop" }, /^(?!.*secret)DATABASE_URL must begin with/],
  [{ CHECKOUT: "paypal" }, /CHECKOUT must be one of: test, shop, invoice, stripe/],
  [{ CHECKOUT: "stripe" }, /needs STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET/],
])("%o is refused by name", (variables, message) => {
  expect(() => parseEnvironment(variables)).toThrow(message);
});

test(".env.example lists every variable, and no other", () => {
  const listed = [...readFileSync(path.join(ROOT, ".env.example"), "utf8").matchAll(/^# ([A-Z_]+)=/gm)];
  expect(listed.map(([, name]) => name).sort()).toEqual(Object.keys(environmentVariables.shape).sort());
});
