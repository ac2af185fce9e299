import { readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { connect } from "../support/client";
import { runCommand } from "../support/command";
import { expectFilledShop } from "../support/expect-filled-shop";
import { fillShop } from "../support/fill-shop";
import { ownServer } from "../support/own-server";
import { scratchFile, scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";

const shop = await startServer();
afterAll(() => shop.stop());
const keys = await fillShop(shop);
const backup = path.join(scratchFolder(), "shop.db");
await shop.run("backup", backup);

test("a backup taken while serving restores into another running shop, which follows at once", async () => {
  const other = await ownServer();
  await other.run("restore", backup);
  await expectFilledShop(other.url, keys);
});

test("restoring over a shop with orders needs --replace, and then undoes what came later", async () => {
  const { call, callForError } = await connect(`${shop.url}/mcp`);
  await shop.importCsv("id,title,price,currency", "dice,Dice board game,5000,IDR");
  const { orderId } = await call<{ orderId: string }>("create_gift_order", { giftId: "dice" });
  await expect(shop.run("restore", backup)).rejects.toThrow(/--replace/);

  await shop.run("restore", backup, "--replace");
  await expectFilledShop(shop.url, keys);
  expect(await callForError("get_order_status", { orderId })).toMatch(/order/);
});

test.each([
  ["an empty file", () => ""],
  ["a catalog", () => "title,price\nMug,5\n"],
  ["a cut-off backup", () => readFileSync(backup).subarray(0, 50_000)],
])("%s is refused, and the shop is unharmed", async (_name, content) => {
  const result = await runCommand(["restore", scratchFile("shop.db", content()), "--replace"], shop.variables);
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("is not a whole GiftGenius backup") });
  await expectFilledShop(shop.url, keys);
});

test("a backup never overwrites a file", async () => {
  await expect(shop.run("backup", backup)).rejects.toThrow(/already exists/);
});
