import { spawnSync } from "node:child_process";
import { hostname } from "node:os";
import { expect, test, vi } from "vitest";
import { startJobs } from "@/lib/platform/jobs";
import { withLease } from "@/lib/platform/lease";
import { openTestPlatform } from "../../support/platform";

const HOUR = 3_600_000;
const work = async () => "done";

test("a lease keeps others out until its work ends, even in failure", async () => {
  const { db } = await openTestPlatform();
  const first = withLease(db, "import", HOUR, async () => {
    expect(await withLease(db, "import", HOUR, work)).toEqual({ ran: false });
    throw new Error("failed");
  });
  await expect(first).rejects.toThrow(/^failed$/);
  expect(await withLease(db, "import", HOUR, work)).toEqual({ ran: true, value: "done" });
});

test("a dead holder's lease is taken at once on its own machine, and after it runs out elsewhere", async () => {
  const { db } = await openTestPlatform();
  const { pid } = spawnSync(process.execPath, ["-e", ""]);
  const [soon, past] = [new Date(Date.now() + HOUR), new Date(Date.now() - 1)];
  await db.lease.createMany({
    data: [
      { name: "here", holder: `${hostname()} ${pid} x`, until: soon },
      { name: "elsewhere", holder: `another-machine ${pid} x`, until: soon },
      { name: "run-out", holder: `another-machine ${pid} x`, until: past },
    ],
  });
  const ran = async (name: string) => (await withLease(db, name, HOUR, work)).ran;
  expect([await ran("here"), await ran("elsewhere"), await ran("run-out")]).toEqual([true, false, true]);
});

test("a job never overlaps itself across instances, and goes on after a failure", async () => {
  const first = await openTestPlatform({ LOG_LEVEL: "silent" });
  const second = await openTestPlatform(first.variables);
  const seen = { runs: 0, atOnce: 0, mostAtOnce: 0 };
  async function run() {
    seen.mostAtOnce = Math.max(seen.mostAtOnce, (seen.atOnce += 1));
    await first.db.setting.count();
    await new Promise(setImmediate);
    seen.atOnce -= 1;
    if ((seen.runs += 1) % 2) throw new Error("every other run fails");
  }
  const stops = [first, second].map((platform) => startJobs(platform, [{ name: "tick", everyMs: 1, run }]));
  await vi.waitUntil(() => seen.runs >= 20, { timeout: 60_000 });
  await Promise.all(stops.map((stop) => stop()));
  expect(seen.mostAtOnce).toBe(1);
});
