import { expect, test } from "vitest";
import { createRateLimits, RATE_LIMITS } from "@/lib/platform/rate-limits";
import { openTestPlatform } from "../../support/platform";

test("instances share one count of sign-ins, even for attempts made at once, and store no address", async () => {
  const first = await openTestPlatform({ RATE_LIMIT: "off" });
  const instances = [first, await openTestPlatform(first.variables)].map(createRateLimits);
  const attempts = Array.from({ length: 30 }, (_, index) => index % 2);
  const waits: number[] = [];
  for (const instance of [0, 1]) {
    const own = attempts.filter((which) => which === instance);
    waits.push(...(await Promise.all(own.map(() => instances[instance].secondsToWait("signIn", "127.0.0.7")))));
  }
  expect(waits.filter((wait) => wait === 0)).toHaveLength(RATE_LIMITS.signIn.points);
  expect(await instances[0].secondsToWait("signIn", "127.0.0.8")).toBe(0);
  expect(JSON.stringify(await first.db.rateLimit.findMany())).not.toContain("127.0.0");
});
