import { expect, onTestFinished, test } from "vitest";
import { findPostgres, startScratchPostgres } from "@/scripts/lib/postgres";
import { connect } from "../support/client";
import { ownServer } from "../support/own-server";

const programs = findPostgres();

test.runIf(programs)("health tells of the database's outage, and of its return", async () => {
  const postgres = await startScratchPostgres(programs!);
  onTestFinished(postgres.remove);
  const server = await ownServer({ DATABASE_URL: postgres.url });
  const { call, callForError } = await connect(`${server.url}/mcp`);
  const health = async () => (await fetch(`${server.url}/api/health`)).status;
  expect(await health()).toBe(200);

  postgres.stop();
  expect(await health()).toBe(503);
  expect(await callForError("recommend_gifts", { segments: ["tech"] })).toMatch(/reference/);

  postgres.start();
  await expect.poll(health, { timeout: 60_000 }).toBe(200);
  expect((await call("recommend_gifts", { segments: ["tech"] })).items).not.toEqual([]);
});
