import { statSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { checkDatabase } from "@/cli/doctor/shop-checks";
import { clearUnfinishedJob } from "@/lib/catalog/writing/import-lease";
import type { GiftSession } from "@/lib/contracts/shortlist";
import { importCatalog } from "@/lib/importer/import-catalog";
import type { Database } from "@/lib/platform/database/database";
import { RESERVE_BYTES } from "@/lib/platform/database/room";
import { connect } from "../support/client";
import { spawnCommand } from "../support/command";
import { CAN_LIMIT_FILES, healthOf, limitFileSize, sqliteFileOf } from "../support/faults";
import { ownServer } from "../support/own-server";
import { openTestPlatform } from "../support/platform";
import { scratchFile } from "../support/scratch";
import { startShop } from "../support/shop";

// No disk is filled here. Each test gives one connection, or one process, a small limit of its own.

const CATALOG = ["id,title,price,currency", "chess,Chess board game,30,USD"];
const MUGS = Array.from({ length: 1500 }, (_, n) => `mug-${n},Mug ${n},9,USD`);
const largeFile = () => scratchFile("large.csv", [...CATALOG, ...MUGS].join("\n"));

async function leaveRoom(db: Database, bytes: number) {
  const [{ page_count }] = await db.$queryRaw<[{ page_count: bigint }]>`PRAGMA page_count`;
  await db.$queryRawUnsafe(`PRAGMA max_page_count=${Number(page_count) + Math.ceil(bytes / 4096)}`);
}

const rowsIn = async (db: Database) => [
  await db.catalogVersion.count(),
  await db.gift.count(),
  await db.variant.count(),
];

test("an import that would not fit is refused before it writes, and orders go on", async () => {
  const { services, call } = await startShop(...CATALOG);
  await leaveRoom(services.db, RESERVE_BYTES + 100_000);
  const phases = new Set<string>();
  const importing = importCatalog(services, largeFile(), { onProgress: ({ phase }) => phases.add(phase) });
  await expect(importing).rejects.toMatchObject({
    refusal: { code: "no_room", message: expect.stringMatching(/needs about \d+ MB, and \d+ MB are free/) },
  });
  expect(phases).not.toContain("writing");
  expect(await call("create_gift_order", { giftId: "chess" })).toMatchObject({ status: "pending" });
  expect(await checkDatabase(services)).toMatchObject({ level: "warning", says: expect.stringContaining("are free") });
});

test("when the room runs out halfway, the import clears its rows away, and the next one works", async () => {
  const { services, call } = await startShop(...CATALOG);
  const importing = importCatalog(services, largeFile(), {
    onProgress: ({ phase }) => void (phase === "writing" && leaveRoom(services.db, 0)),
  });
  await expect(importing).rejects.toMatchObject({ refusal: { code: "no_room" } });
  expect(await rowsIn(services.db)).toEqual([1, 1, 1]);
  expect(await call("create_gift_order", { giftId: "chess" })).toMatchObject({ status: "pending" });

  await leaveRoom(services.db, 2 * RESERVE_BYTES);
  expect((await importCatalog(services, largeFile())).changes).toMatchObject({ added: MUGS.length });
});

test.runIf(CAN_LIMIT_FILES)("what an import could not clear away itself, the server does", async () => {
  const { services, variables } = await startShop(...CATALOG);
  const file = largeFile();
  await services.db.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
  const { child, ended } = spawnCommand(["import", file], variables);
  limitFileSize(child.pid!, 900_000);
  expect(await ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("The disk is full.\nNothing was imported."),
  });

  await clearUnfinishedJob(services.db).run(new AbortController().signal);
  expect(await rowsIn(services.db)).toEqual([1, 1, 1]);
});

test.runIf(CAN_LIMIT_FILES)(
  "on a full disk nothing is acknowledged in vain, health and doctor fail, and it mends itself",
  async () => {
    const server = await ownServer({ LOG_LEVEL: "silent" });
    const { client, call } = await connect(`${server.url}/mcp`);
    const limit = statSync(`${sqliteFileOf(server.variables)}-wal`).size + 200_000;
    limitFileSize(server.pid, limit);
    onTestFinished(() => limitFileSize(server.pid, "unlimited"));

    const acknowledged: string[] = [];
    for (;;) {
      const { isError, structuredContent } = await client.callTool({ name: "start_gift_session", arguments: {} });
      if (isError) break;
      acknowledged.push((structuredContent as GiftSession).sessionId);
    }
    expect(await healthOf(server.url)).toMatchObject({ status: 503, writes: "full" });
    expect((await call("recommend_gifts", { segments: ["coffee"] })).items).not.toEqual([]);
    const doctor = spawnCommand(["doctor"], server.variables);
    limitFileSize(doctor.child.pid!, limit);
    expect(await doctor.ended).toMatchObject({ code: 1, stdout: expect.stringMatching(/✗ Database.*disk is full/) });

    limitFileSize(server.pid, "unlimited");
    acknowledged.push((await call<GiftSession>("start_gift_session")).sessionId);
    await expect.poll(() => healthOf(server.url), { timeout: 30_000 }).toMatchObject({ status: 200 });
    const { db } = await openTestPlatform(server.variables);
    expect((await db.giftSession.findMany()).map(({ id }) => id).sort()).toEqual(acknowledged.sort());
  },
);
