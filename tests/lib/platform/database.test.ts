import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { countChange, readChanges } from "@/lib/platform/changes";
import { PROVIDERS, readSchema } from "@/scripts/lib/schema";
import { MIGRATED_SCHEMA, migrationSql } from "@/scripts/lib/schema-diff";
import { runCommand } from "../../support/command";
import { openTestPlatform } from "../../support/platform";
import { newShopVariables, scratchFile } from "../../support/scratch";

test.each(PROVIDERS)("the %s migrations are up to date with the schema", async (provider) => {
  expect(await migrationSql(readFileSync(MIGRATED_SCHEMA, "utf8"), readSchema(), provider)).toBe("");
});

test("a write beside a transaction that rolls back is kept", async () => {
  const { db } = await openTestPlatform();
  let beside: Promise<unknown> | undefined;
  const failing = db.$transaction(async (tx) => {
    await tx.setting.create({ data: { key: "lost", value: "1" } });
    beside = db.setting.create({ data: { key: "kept", value: "1" } }).then();
    await new Promise(setImmediate);
    throw new Error("roll back");
  });
  await expect(failing).rejects.toThrow("roll back");
  await beside;
  expect(await db.setting.findMany()).toMatchObject([{ key: "kept" }]);
});

test.runIf(existsSync("/proc/self/fd"))("many transactions at once all count, and leave no files open", async () => {
  const { db } = await openTestPlatform();
  const before = readdirSync("/proc/self/fd").length;
  await Promise.all(Array.from({ length: 200 }, () => db.$transaction((tx) => countChange(tx, "stock"))));
  expect((await readChanges(db)).stock).toBe(200);
  expect(readdirSync("/proc/self/fd").length - before).toBeLessThan(20);
});

test("processes that start together on a new database migrate it once", async () => {
  const variables = await newShopVariables();
  const runs = await Promise.all([1, 2, 3, 4].map(() => runCommand(["settings", "timeZone"], variables)));
  expect(runs).toMatchObject(Array(4).fill({ code: 0, stdout: "UTC\n" }));
});

test("a database from a later release is refused, not damaged", async () => {
  const { db, variables } = await openTestPlatform();
  await db.$executeRaw`INSERT INTO "_prisma_migrations" ("id", "checksum", "migration_name") VALUES ('x', 'x', '9999_later')`;
  await expect(openTestPlatform(variables)).rejects.toThrow(/newer or different GiftGenius.*Upgrade/);
});

test("a file that is no database gets a clear error", async () => {
  const DATABASE_URL = `file:${scratchFile("shop.db", "not a database, but long enough to be mistaken for one")}`;
  await expect(openTestPlatform({ DATABASE_URL })).rejects.toThrow(/cannot be opened.*shop\.db/);
});
