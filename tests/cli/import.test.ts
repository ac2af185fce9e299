import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { progressBar } from "@/cli/import/progress-bar";
import { sample } from "@/tests/lib/importer/fixtures";
import { shopify, startSite } from "@/tests/lib/importer/shop-servers";
import { emptyShop, fileOf } from "@/tests/lib/importer/support";
import { runCommand, spawnCommand } from "@/tests/support/command";
import { newShopVariables, scratchFolder } from "@/tests/support/scratch";
import { startShop } from "@/tests/support/shop";

test("a running shop serves an imported file at once, and the report names each problem's row", async () => {
  const { call, variables } = await startShop("title,price,currency", "Old mug,5,USD");
  const { code, stdout } = await runCommand(
    ["import", fileOf(sample("shopify.csv")), "--currency", "usd", "--replace"],
    variables,
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/4 added.*1 retired {4}"Old mug".*1 held back {2}"Gift wrap"/s);
  expect(stdout).toContain('Row 8: "Gift wrap" has a price of zero');
  expect(stdout).toContain("(https://cdn.example): refresh the connector");
  expect(await call("get_gift", { giftId: "linen-apron" })).toMatchObject({ gift: { title: "Café linen apron" } });
});

test("--json prints one object, the same each time", async () => {
  const variables = await newShopVariables();
  const flags = [
    "--map",
    "title=Thing",
    "--map",
    "price=Ask",
    "--decimal-mark",
    "point",
    "--currency",
    "EUR",
    "--dry-run",
    "--json",
  ];
  const run = () => runCommand(["import", fileOf(["Thing;Ask", "Sofa;1,234"]), ...flags], variables);
  const { stdout } = await run();
  expect(JSON.parse(stdout)).toMatchObject({
    format: "plain",
    counts: { products: 1, variants: 1, hidden: 0 },
    gifts: [{ id: "sofa", live: true, variants: [{ price: { amount: 1234, currency: "EUR" }, available: true }] }],
    problems: [],
  });
  expect((await run()).stdout).toBe(stdout);
});

test("a refusal exits with 1 and names the next step, without a stack trace", async () => {
  const { code, stdout, stderr } = await runCommand(
    ["import", fileOf(sample("shopify.csv"))],
    await newShopVariables(),
  );
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/which currency it is in\.\nName the currency with --currency, such as --currency USD\.\n$/);
});

test("an import that is killed midway changes nothing, and the next one runs at once", async () => {
  const { shop, variables, load, stored } = await emptyShop();
  await load(["id,title,price,currency", "mug,Mug,5,USD"]);
  const rows = Array.from({ length: 20_000 }, (_, n) => `g${n},Gift ${n},5,USD`);
  const { child, ended } = spawnCommand(
    ["import", fileOf(["id,title,price,currency", ...rows]), "--replace"],
    variables,
  );
  await vi.waitFor(async () => expect(await shop.db.gift.count()).toBeGreaterThan(1), {
    timeout: 100_000,
    interval: 10,
  });
  child.kill("SIGKILL");
  await ended;
  expect(await stored()).toMatchObject({ mug: { status: "live" } });
  await load(["id,title,price,currency", "mug,Mug,6,USD"]);
  expect(await shop.db.gift.count()).toBe(2);
});

test("--every schedules refreshes, which `feed` shows and stops", async () => {
  const [variables, site] = [await newShopVariables(), await startSite(shopify({ count: 3, price: "9.00" }))];
  expect((await runCommand(["import", site.url, "--every", "90m"], variables)).stdout).toContain("3 gifts are live");
  expect((await runCommand(["feed"], variables)).stdout).toContain(`${site.url} is read every 90m`);
  expect((await runCommand(["feed", "--stop"], variables)).stdout).toContain("No refresh is scheduled");
  expect((await runCommand(["import", fileOf("x"), "--every", "1h"], variables)).stderr).toContain(
    "takes a web address",
  );
});

test("export writes to standard output or to a file", async () => {
  const { variables, load } = await emptyShop();
  expect((await runCommand(["export"], variables)).stderr).toContain("There is no shop");
  await load(sample("plain.csv"));
  const file = path.join(scratchFolder(), "catalog.csv");
  await runCommand(["export", file], variables);
  expect(readFileSync(file, "utf8")).toContain("voucher,Spa voucher,80.00,EUR");
  expect((await runCommand(["export"], variables)).stdout).toBe(readFileSync(file, "utf8"));
});

test("only a long import shows a progress bar", () => {
  let [time, written] = [0, ""];
  const bar = progressBar({ isTTY: true, write: (text) => Boolean((written += text)) }, () => time);
  bar.show({ phase: "reading", done: 1, total: 4 });
  expect(written).toBe("");
  time = 2000;
  bar.show({ phase: "writing", done: 2, total: 4 });
  expect(written).toContain("Writing  [############------------] 50%");
});
