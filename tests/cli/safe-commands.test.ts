import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { openShop } from "@/lib/catalog/storefront";
import { erasePerson } from "@/lib/orders/erase";
import { parseEnvironment } from "@/lib/platform/environment";
import { backUp } from "@/lib/services/backup/backup";
import { restore } from "@/lib/services/backup/restore";
import { startCheckout } from "../lib/orders/support";
import { runCommand } from "../support/command";
import { openTestPlatform } from "../support/platform";
import { scratchFile, scratchFolder } from "../support/scratch";

const newFile = (name: string) => path.join(scratchFolder(), name);

test("a mistyped data folder, or one with an empty database, is refused and left as it was", async () => {
  const [mistyped, file] = [newFile("dtaa"), newFile("shop.db")];
  const results = await Promise.all([
    runCommand(["backup", file], { GIFTGENIUS_DATA: mistyped }),
    runCommand(["erase", "ada@buyer.test"], { GIFTGENIUS_DATA: mistyped }),
    runCommand(["backup", file], (await openTestPlatform()).variables),
  ]);
  for (const result of results) expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("no shop") });
  expect([existsSync(mistyped), existsSync(file)]).toEqual([false, false]);
});

test("backup and erase say how much they found, and export replaces only an export", async () => {
  const shop = await startCheckout();
  await shop.paid();
  const run = (...args: string[]) => runCommand(args, shop.variables);
  const [backup, exported, own] = [newFile("shop.db"), newFile("out.csv"), scratchFile("mine.csv", "id,title,cost\n")];
  const [backedUp, erased] = await Promise.all([
    run("backup", backup),
    run("erase", "x@y.test"),
    run("export", exported),
  ]);
  expect(backedUp.stdout).toContain("5 products, 1 order");
  expect(erased.stdout).toContain("0 of 1 order");

  const before = [readFileSync(backup), readFileSync(own)];
  await shop.importCsv("id,title,price,currency", "dice,Dice,5,USD");
  const results = await Promise.all([backup, own, exported].map((file) => run("export", file)));
  expect(results.map(({ code }) => code)).toEqual([1, 1, 0]);
  expect([backup, own].every((file, index) => readFileSync(file).equals(before[index]!))).toBe(true);
  expect(readFileSync(exported, "utf8")).toContain("Dice");
});

test("a restore never brings an erased person back, even when the database was lost", async () => {
  const shop = await startCheckout();
  const [erased, kept] = [
    await shop.paid({ message: "For Ada" }),
    await shop.paid({}, { name: "Bo", email: "bo@buyer.test" }),
  ];
  const backup = newFile("shop.db");
  await backUp(shop.services, backup);
  await erasePerson(shop.services, "Ada@buyer.test");

  const lost = await openTestPlatform({ ...shop.variables, DATABASE_URL: `file:${newFile("new.db")}` });
  for (const target of [shop.services, openShop(lost)]) {
    expect(await restore(target, backup, { replace: true })).toMatchObject({ erased: 1 });
    const orders = await target.db.order.findMany({ orderBy: { createdAt: "asc" } });
    expect(orders).toMatchObject([
      { number: erased.number, buyerEmail: null, message: null },
      { number: kept.number, buyerEmail: "bo@buyer.test" },
    ]);
    expect(await target.db.mail.count({ where: { orderNumber: erased.number } })).toBe(0);
  }
  expect(readFileSync(path.join(lost.env.dataFolder, "erasures.log"), "utf8")).not.toMatch(/buyer/i);
});

test("the database is its owner's alone, in a folder that anyone can read, whoever made it", async () => {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const files = () => readdirSync(folder).map((name) => path.join(folder, name));
  const modes = () => files().map((file) => statSync(file).mode & 0o777);
  const { variables } = await openTestPlatform({ GIFTGENIUS_DATA: folder, DATABASE_URL: "" });
  expect(modes()).toEqual([0o600, 0o600, 0o600]);

  for (const file of files()) chmodSync(file, 0o644);
  await openTestPlatform(variables);
  expect(modes()).toEqual([0o600, 0o600, 0o600]);
});

test("a short password for the console is refused", () => {
  expect(() => parseEnvironment({ ADMIN_PASSWORD: "a" })).toThrow(/ADMIN_PASSWORD must have at least 12/);
});
