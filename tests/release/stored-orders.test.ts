import { readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { createClient } from "@libsql/client";
import pg from "pg";
import { expect, test } from "vitest";
import { answerGift } from "@/lib/orders/gift-answer";
import { findGiftOrder } from "@/lib/orders/gift-link";
import { openGiftPage } from "@/lib/orders/gift-view";
import { fulfilOrder, markPaid } from "@/lib/orders/merchant/actions";
import { listOrders } from "@/lib/orders/merchant/list";
import { findOrders, totalOf } from "@/lib/orders/order";
import { openCorrection } from "@/lib/orders/order-view";
import { applyMigrations, readMigrations } from "@/lib/platform/database/migrations";
import { createServices } from "@/lib/services/services";
import { ADDRESS } from "../lib/orders/support";
import { openTestPlatform } from "../support/platform";
import { newPostgresDatabase, POSTGRES_URL, ROOT, scratchFile } from "../support/scratch";
import { RELEASED } from "./releases";

// Made with release 0.1.0. Each order's company reference says what it is, and shipping was $4 an order.
const storedFile = () => scratchFile("shop.db", gunzipSync(readFileSync(path.join(RELEASED, "0.1.0/orders.db.gz"))));

/** The same rows in a PostgreSQL database that has had that release's migration alone. */
async function storedInPostgres() {
  const url = await newPostgresDatabase();
  const [source, target] = [createClient({ url: `file:${storedFile()}` }), new pg.Client(url)];
  await target.connect();
  const query = async (sql: string, values?: string[]) => (await target.query(sql, values)).rows;
  await applyMigrations({ runScript: query, query }, readMigrations(ROOT, "postgresql").slice(0, 1));
  for (const table of "Changes CatalogVersion Gift Variant Setting DailyCount Mail Order OrderLine OrderAddress OrderEvent".split(
    " ",
  )) {
    const { rows } = await source.execute(`SELECT * FROM "${table}"`);
    await query(`INSERT INTO "${table}" SELECT * FROM json_populate_recordset(null::"${table}", $1)`, [
      JSON.stringify(rows),
    ]);
  }
  source.close();
  await target.end();
  return url;
}

test("orders stored by 0.1.0 keep their totals, links and codes, and can be finished", async () => {
  const DATABASE_URL = POSTGRES_URL ? await storedInPostgres() : `file:${storedFile()}`;
  const shop = createServices(await openTestPlatform({ DATABASE_URL }));
  const orders = await findOrders(shop.db, { orderBy: { createdAt: "asc" } });
  const [team, sent, unpaid, digital, pending] = orders;
  expect(orders.map(totalOf)).toEqual([4900n, 4400n, 900n, 2000n, 1000n]);
  expect(pending).toMatchObject({ parcels: [], shipping: null });
  expect(sent).toMatchObject({
    deliverOnChecked: true,
    parcels: [
      { lines: [{ giftId: "mug", quantity: 2 }], address: { city: "Portland" }, tracking: "1Z999", code: null },
      { lines: [{ giftId: "course" }], address: null, tracking: null, code: "CLAY-2041" },
    ],
  });

  // Whose an address is was not stored, and must still be told.
  expect((await listOrders(shop, { search: "kim" })).orders).toMatchObject([{ id: team!.id }]);
  expect(await openCorrection(shop, team!, { parcel: "1" })).toMatchObject({ parcel: null });
  expect(await openCorrection(shop, unpaid!, {})).toMatchObject({ typed: { city: "Portland" } });
  const kims = (await findGiftOrder(shop.db, team!.parcels[0]!.token!))!;
  expect(await openGiftPage(shop, kims)).toMatchObject({ state: "taken", address: null });

  const link = (await findGiftOrder(shop.db, team!.addressToken!))!;
  await answerGift(shop, link, { ...ADDRESS, name: "Lee", country: "CA" });
  await answerGift(shop, link, { ...ADDRESS, name: "Max" });
  expect((await fulfilOrder(shop, team!.number, { code: "C-1" })).parcels).toMatchObject([
    {
      lines: [{ giftId: "mug", quantity: 1 }],
      address: { name: "Kim" },
      token: expect.stringMatching(/^[\da-f]{32}$/),
    },
    { lines: [{ giftId: "mug", quantity: 1 }], address: { name: "Lee" } },
    { lines: [{ giftId: "tea", quantity: 1 }], address: { name: "Max" } },
    { lines: [{ giftId: "course" }], code: "C-1" },
  ]);
  for (const [order, code] of [
    [unpaid!, ""],
    [digital!, "C-2"],
  ] as const) {
    await markPaid(shop, order.number);
    expect(await fulfilOrder(shop, order.number, { code })).toMatchObject({
      status: "fulfilled",
      shipping: order.shipping,
    });
  }

  // One shopper's own words go, and their count stays.
  expect(await shop.db.dailyCount.findMany({ where: { metric: "unmet" }, orderBy: { subject: "asc" } })).toMatchObject([
    { subject: "", count: 1 },
    { subject: "taxidermy", count: 3 },
    { subject: "yoga", count: 1 },
  ]);
});
