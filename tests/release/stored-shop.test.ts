import { readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parseEnvironment } from "@/lib/platform/environment";
import { withSqliteFile } from "@/lib/services/backup/working-copy";
import { expectFilledShop } from "../support/expect-filled-shop";
import { ownServer } from "../support/own-server";
import { scratchFile } from "../support/scratch";
import { RELEASED, releases } from "./releases";
import { rowCounts } from "./row-counts";

// Opening it also checks each released migration's checksum, so an edited one fails here.
test.each(releases())("a shop stored by %s opens whole", async (version) => {
  const read = (name: string) => readFileSync(path.join(RELEASED, version, name));
  const { keys, rows } = JSON.parse(read("shop.json").toString());
  const file = scratchFile("shop.db", gunzipSync(read("shop.db.gz")));
  expect(await rowCounts(file)).toMatchObject(rows);

  // The server purges a session that has gone unused for as long as this fixture will have.
  await withSqliteFile(parseEnvironment({}), file, (db) => db.giftSession.updateMany({ data: { usedAt: new Date() } }));
  await expectFilledShop((await ownServer({ DATABASE_URL: `file:${file}` })).url, keys);
});
