import { createHash } from "node:crypto";
import { createReadStream, readdirSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../support/client";
import { ADMIN, signIn } from "../support/console";
import { serveOnLoopback } from "../support/loopback";
import { ownServer } from "../support/own-server";

// Every step of an import is a process of its own.
vi.setConfig({ testTimeout: 600_000 });

const PATIENTLY = { timeout: 240_000, interval: 500 };
const AGAIN = "/admin/catalog/import/again";
const runId = (location: string) => new URLSearchParams(location.split("?")[1]).get("id")!;

async function openConsole(variables: Record<string, string> = {}) {
  const server = await ownServer({ ...ADMIN, ...variables });
  const merchant = await signIn(server.url);
  const uploads = path.join(server.variables.GIFTGENIUS_DATA!, "uploads");

  async function upload(name: string, body: BodyInit) {
    const sent = await merchant.send(`/admin/catalog/import/upload?name=${encodeURIComponent(name)}`, {
      method: "POST",
      body,
    });
    return sent.headers.get("location")!;
  }

  /** The run's page, once it has ended. */
  async function outcome(location: string) {
    await expect.poll(() => merchant.read(location), PATIENTLY).not.toContain("Shoppers keep seeing");
    return merchant.read(location);
  }

  const again = async (location: string, fields: Record<string, string>) =>
    (await merchant.post(AGAIN, { run: runId(location), ...fields })).location;

  return { ...merchant, server, uploads, upload, outcome, again };
}

async function serveFeed() {
  const feed = { requests: 0, status: 200, csv: "id,title,price,currency\nchess,Chess set,30,USD" };
  const { url, close } = await serveOnLoopback((_request, response) => {
    feed.requests += 1;
    response.writeHead(feed.status, { "content-type": "text/csv" }).end(feed.csv);
  });
  onTestFinished(close);
  return Object.assign(feed, { address: `${url}/feed.csv` });
}

test("a 100 MB upload arrives whole, and is read to its last row", async () => {
  const { upload, outcome, uploads } = await openConsole();
  const rows = Array.from({ length: 1000 }, (_, row) => `g${row},Gift ${row},${String(row).repeat(40_000)},9,USD`);
  const file = Buffer.from(["id,title,warehouse_log,price,currency", ...rows].join("\n"));
  expect(file.length).toBeGreaterThan(100 * 1024 * 1024);

  const run = await upload("../../large.csv", file);
  const [folder] = readdirSync(uploads);
  const arrived = createHash("sha256");
  for await (const chunk of createReadStream(path.join(uploads, folder!, "_.._large.csv"))) arrived.update(chunk);
  expect(arrived.digest("hex")).toBe(createHash("sha256").update(file).digest("hex"));
  expect(await outcome(run)).toContain("1,000 products: 1,000 for sale");
});

test("unknown columns and currency are asked for, and nothing changes before the merchant confirms", async () => {
  const { upload, outcome, again, read, uploads } = await openConsole();
  let run = await upload("stock.csv", "Whatsit,Howmuch\nChess set,30\nGo board,ask us");
  expect(await outcome(run)).toContain("Which columns hold");
  run = await again(run, { "map.title": "Whatsit", "map.price": "Howmuch", "map.id": "" });
  expect(await outcome(run)).toContain("Which currency");
  run = await again(run, { currency: "EUR" });
  expect(await outcome(run)).toMatch(/1 for sale, 0 hidden. Prices are in EUR.*Row 3 “Go board” is held back/);
  expect(await read(run, { "accept-language": "ru" })).toContain("Товар «Go board» отложен");
  expect(await read("/admin/catalog")).toContain("demo products");

  expect(await outcome(await again(run, { confirm: "yes" }))).toContain("Your products are live");
  expect(await read("/admin/catalog")).toContain("2 products");
  await expect.poll(() => readdirSync(uploads), PATIENTLY).toEqual([]);
});

test("a second price is asked about, the answer can be changed in the preview, and the next upload remembers it", async () => {
  const { upload, outcome, again, read } = await openConsole();
  const file = (price: number) => `Code no,Name,Price,Shop price,Currency\nA1,Chess set,12,${price},USD\n`;
  let run = await upload("list.csv", file(30));
  expect(await outcome(run)).toContain("This looks like a second price");
  run = await again(run, { "column.0": "id", "column.3": "ignore" });
  expect(await outcome(run)).toContain("Price: 12");
  run = await again(run, { "column.0": "id", "column.3": "price" });
  expect(await outcome(run)).toContain("Shop price: 30");
  await outcome(await again(run, { confirm: "yes" }));
  expect(await read("/admin/catalog/gift?id=A1")).toContain("Chess set");
  expect(await outcome(await upload("list.csv", file(35)))).toMatch(/1 new price.*\$30.*\$35/);
});

test("a file that would empty the shop needs the merchant's word", async () => {
  const { server, upload, outcome, again } = await openConsole();
  await server.importCsv(
    "id,title,price,currency",
    ...Array.from({ length: 30 }, (_, at) => `g${at},Gift ${at},9,USD`),
  );
  const run = await upload("cut-off.csv", "id,title,price,currency\ng0,Gift 0,9,USD");
  expect(await outcome(run)).toContain("29 of your 30 products off sale");
  expect(await outcome(await again(run, { confirm: "yes" }))).toContain("Nothing was imported");
  expect(await outcome(await again(run, { confirm: "yes", replace: "on" }))).toContain("Your products are live");
});

test("an address reaches neither a private network nor the server's own files", async () => {
  const feed = await serveFeed();
  const { post, outcome, server } = await openConsole();
  const { location } = await post("/admin/catalog/import/address", { address: feed.address });
  expect(await outcome(location)).toContain("is a private address");
  expect(feed.requests).toBe(0);

  const file = path.join(server.variables.GIFTGENIUS_DATA!, "giftgenius.db");
  for (const address of [file, `file://${file}`, ""]) {
    expect(await post("/admin/catalog/import/address", { address })).toMatchObject({ status: 400 });
  }
});

test("where a setting allows it, an address becomes a feed whose failed refresh shows and can be retried", async () => {
  const feed = await serveFeed();
  const { post, outcome, again, read, server } = await openConsole({ ALLOW_PRIVATE_IMPORTS: "on" });
  const { location } = await post("/admin/catalog/import/address", { address: feed.address, every: "3600000" });
  await outcome(location);
  await outcome(await again(location, { confirm: "yes" }));

  feed.status = 403;
  await outcome((await post("/admin/settings/feed/refresh")).location);
  expect(await read("/admin")).toContain("The last catalog refresh failed");
  expect(await read("/admin/settings/feed")).toContain("The last good catalog stays live");

  Object.assign(feed, { status: 200, csv: feed.csv.replace("30", "25") });
  await outcome((await post("/admin/settings/feed/refresh")).location);
  expect(await read("/admin")).not.toContain("refresh failed");
  const { call } = await connect(`${server.url}/mcp`);
  expect(await call("get_gift", { giftId: "chess" })).toMatchObject({
    gift: { variants: [{ price: { amount: 25 } }] },
  });

  const never = (await post("/admin/catalog/import/address", { address: feed.address, every: "" })).location;
  expect(await outcome(never)).toContain("ends the automatic refresh");
  feed.csv = feed.csv.replace("25", "2");
  const stale = await again(never, { confirm: "yes" });
  expect(await outcome(stale)).toMatch(/changed since the preview.*\$25.*\$2(?!\d)/);
  await outcome(await again(stale, { confirm: "yes" }));
  expect(await read("/admin/settings/feed")).toContain("not refreshed by itself");
});
