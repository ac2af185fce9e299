import path from "node:path";
import { expect, test } from "vitest";
import type { Shortlist } from "@/lib/contracts/shortlist";
import { connect } from "../support/client";
import { expectFilledShop } from "../support/expect-filled-shop";
import { fillShop } from "../support/fill-shop";
import { ownServer } from "../support/own-server";
import { newPostgresDatabase, POSTGRES_URL, scratchFolder } from "../support/scratch";
import type { TestServer } from "../support/server";

async function move(from: TestServer, DATABASE_URL: string) {
  const file = path.join(scratchFolder(), "shop.db");
  await from.run("backup", file);
  const to = await ownServer({ DATABASE_URL });
  await to.run("restore", file);
  return to;
}

test.runIf(POSTGRES_URL)("a shop moves from SQLite to PostgreSQL and back, and takes new writes there", async () => {
  const onSqlite = await ownServer({ DATABASE_URL: "" });
  const keys = await fillShop(onSqlite);
  const onPostgres = await move(onSqlite, await newPostgresDatabase());
  await expectFilledShop(onPostgres.url, keys);

  const { call } = await connect(`${onPostgres.url}/mcp`);
  expect((await call<Shortlist>("update_shortlist", { add: [{ giftId: "go" }] })).shortlist).toHaveLength(1);
  await expectFilledShop((await move(onPostgres, "")).url, keys);
});
