import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { OrderSummary } from "@/lib/contracts/order";
import { parseEnvironment } from "@/lib/platform/environment";
import { openPlatform, type Platform } from "@/lib/platform/platform";
import { buy } from "../support/buyer";
import { connect } from "../support/client";
import { ADMIN, signIn } from "../support/console";
import { serveOnLoopback } from "../support/loopback";
import { ROOT } from "../support/scratch";
import { startServer, type TestServer } from "../support/server";

const OPEN_TO_ALL = ["/admin/sign-in", "/admin/sign-in/check"];
const SECRET = "Ada Okafor";
/** Background jobs write to these by themselves. */
const RESTLESS_TABLES = ["lease", "dailyCount", "mail"];

const filesIn = (folder: string) =>
  readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.[jt]sx?$/.test(file) && statSync(path.join(ROOT, folder, file)).isFile())
    .map((file) => ({
      file: `${folder}/${file.replaceAll(path.sep, "/")}`,
      source: readFileSync(path.join(ROOT, folder, file), "utf8"),
    }));

const ROUTES = filesIn("app/admin").flatMap(({ file, source }) => {
  const [, address, kind] = /^app(.*)\/(page|route)\.\w+$/.exec(file) ?? [];
  if (!address) return [];
  const methods = kind === "page" ? ["GET"] : source.match(/\b(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/g)!;
  return [...new Set(methods)].map((method) => ({ address, method, isPage: kind === "page" }));
});
const GUARDED = ROUTES.filter(({ address }) => !OPEN_TO_ALL.includes(address));

let server: TestServer;
let platform: Platform;
let outside: Awaited<ReturnType<typeof serveOnLoopback>>;
let outsideRequests = 0;
let orderNumber: string;
let cookie: string;

beforeAll(async () => {
  outside = await serveOnLoopback((_request, response) => {
    outsideRequests += 1;
    response.writeHead(404).end();
  });
  server = await startServer({ ...ADMIN, CHECKOUT: "invoice", RATES_URL: outside.url, ALLOW_PRIVATE_IMPORTS: "on" });
  await server.importCsv("id,title,price,currency", "chess,Chess set,30,USD");
  const { call } = await connect(`${server.url}/mcp`);
  const order = await call<OrderSummary>("create_gift_order", { giftId: "chess" });
  await buy(order.checkoutUrl);
  orderNumber = order.number;
  platform = await openPlatform(parseEnvironment(server.variables));
  ({ cookie } = await signIn(server.url));
}, 300_000);

afterAll(async () => {
  await platform.db.$disconnect();
  await server.close();
  await outside.close();
});

/** One request with fields that would make each action do something. */
function visit({ address, method }: (typeof ROUTES)[number], headers: Record<string, string>) {
  const fields = new URLSearchParams([
    ...Object.entries({ id: "chess", hidden: "on", number: orderNumber, name: "Taken over", address: outside.url }),
    ...Object.entries({ countries: "FR", price: "1", workingDays: "1", from: "EUR", to: "USD", rate: "9" }),
    ["change", "cancel"],
    ["change", "hidden"],
  ]);
  const url = `${server.url}${address.replace(/\[\w+\]/, orderNumber)}?id=chess`;
  return fetch(url, { method, headers, body: method === "POST" ? fields : undefined, redirect: "manual" });
}

async function everythingStored() {
  const tables = Object.entries(platform.db as object).filter(
    ([name, table]) => /^[a-z]/.test(name) && table?.findMany && !RESTLESS_TABLES.includes(name),
  );
  const rows = await Promise.all(tables.map(async ([name, table]) => [name, await table.findMany()]));
  return { ...Object.fromEntries(rows), files: readdirSync(platform.env.dataFolder).includes("uploads") };
}

test("the walk finds the console's pages, actions and downloads, and there is no other kind of action", () => {
  const found = GUARDED.map(({ method, address }) => `${method} ${address}`);
  expect(found).toEqual(expect.arrayContaining(["GET /admin", "GET /admin/orders/export", "POST /admin/sign-out"]));
  const serverActions = ["app", "components", "lib"]
    .flatMap(filesIn)
    .filter(({ source }) => /["']use server["']/.test(source));
  expect(serverActions.map(({ file }) => file)).toEqual([]);
});

test.each([
  ["no session", () => ({})],
  ["a made-up session", () => ({ cookie: `${cookie.slice(0, -12)}AAAAAAAAAA~2` })],
  ["a session, but another site's Origin", () => ({ cookie, origin: "https://elsewhere.example" })],
  ["a session, but a hidden Origin", () => ({ cookie, origin: "null" })],
  ["a session, but from another site", () => ({ cookie, "sec-fetch-site": "cross-site" })],
  ["a session, but from a sibling site", () => ({ cookie, "sec-fetch-site": "same-site" })],
])("with %s, no route answers or changes anything", async (_name, headers) => {
  const before = await everythingStored();
  expect(before).toMatchObject({ order: [{ buyerName: SECRET }] });
  for (const route of GUARDED) {
    const response = await visit(route, headers());
    const where = `${route.method} ${route.address}`;
    if (route.isPage) expect(response.headers.get("location"), where).toMatch(/^\/admin\/sign-in/);
    expect(route.isPage ? [307] : [401, 403], where).toContain(response.status);
    expect(response.headers.getSetCookie(), where).toEqual([]);
    expect(await response.text(), where).not.toMatch(/Ada Okafor|Chess set/);
  }
  expect(await everythingStored()).toEqual(before);
  expect(outsideRequests).toBe(0);
});

test("a page's data is withheld from Next.js's own client too", async () => {
  const fetchData = async (address: string, headers = {}) =>
    (await fetch(server.url + address.replace(/\[\w+\]/, orderNumber), { headers: { rsc: "1", ...headers } })).text();
  expect(await fetchData("/admin/orders", { cookie })).toContain(SECRET);
  for (const { address } of GUARDED.filter(({ isPage }) => isPage)) {
    const data = await fetchData(address);
    expect(data, address).toContain("/admin/sign-in");
    expect(data, address).not.toMatch(/Ada Okafor|Chess set|Main menu/);
  }
});

test("with a session, the very same requests are answered and do change the shop", async () => {
  for (const route of GUARDED) {
    const response = await visit(route, { cookie: (await signIn(server.url)).cookie, origin: server.url });
    expect([200, 303, 400, 502], `${route.method} ${route.address}`).toContain(response.status);
    expect(response.headers.get("cache-control"), route.address).toContain("no-store");
    await response.arrayBuffer();
  }
  expect(await everythingStored()).toMatchObject({
    order: [{ status: "cancelled" }],
    correction: [{ giftId: "chess" }],
    setting: expect.arrayContaining([{ key: "name", value: '"Taken over"' }]),
    files: true,
  });
  expect(outsideRequests).toBeGreaterThan(0);
});
