import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { readFeed, setFeedInterval } from "@/lib/importer/feed";
import { importCatalog } from "@/lib/importer/import-catalog";
import { refreshFeedJob } from "@/lib/importer/refresh-feed-job";
import { Fetcher } from "@/lib/importer/remote/fetcher";
import { isPublicAddress } from "@/lib/importer/remote/public-only";
import { readImportRun } from "@/lib/importer/runs/run-rows";
import { refreshFeedNow, startImport } from "@/lib/importer/runs/start-import";
import { scratchFolder } from "@/tests/support/scratch";
import { sample } from "./fixtures";
import { type Route, shopify, startSite, woocommerce } from "./shop-servers";
import { emptyShop, fileOf, refusalFrom } from "./support";

const HOUR = 3_600_000;

test("a Shopify shop's address is enough: every page, its currency and its links", async () => {
  const [{ shop, stored }, site] = [await emptyShop(), await startSite(shopify({ count: 520, price: "9.00" }))];
  expect(await importCatalog(shop, site.url)).toMatchObject({
    format: "shopify-json",
    currency: "CAD",
    counts: { products: 520 },
  });
  expect((await stored())["gift-519"]).toMatchObject({
    url: `${site.url}/products/gift-519`,
    variants: [{ shopId: "1519" }],
  });
  expect((await shop.storefront()).settings.url).toBe(site.url);
  for (const page of ["/products.json", "/?utm_source=mail"]) {
    expect((await importCatalog(shop, site.url + page)).changes.unchanged).toBe(520);
  }
});

test("a WooCommerce shop's variations get their own prices", async () => {
  const [{ shop, stored }, site] = [await emptyShop(), await startSite(woocommerce(230))];
  expect(await importCatalog(shop, `${site.url}/store/`)).toMatchObject({
    format: "woocommerce-json",
    counts: { products: 230, variants: 460 },
    problems: [],
  });
  expect((await stored())["2300"]!.variants).toMatchObject([
    { shopId: "2301", options: { Size: "S" }, price: 1000n },
    { shopId: "2302", options: { Size: "L" }, price: 1250n },
  ]);
  expect((await shop.storefront()).settings.url).toBe(`${site.url}/store`);
});

test("WooCommerce is found without pretty permalinks", async () => {
  const site = await startSite(woocommerce(2, (url) => url.searchParams.get("rest_route") === "/wc/store/v1/products"));
  expect((await importCatalog((await emptyShop()).shop, site.url)).counts.variants).toBe(4);
});

test("a feed's own address works, packed, redirected and behind a login, and is not taken for the shop's", async () => {
  const site = await startSite(
    (url, response) => url.pathname === "/old.xml" && response.writeHead(301, { location: "/feed" }).end(),
    (url, response, { headers }) =>
      url.pathname === "/feed" &&
      headers.authorization === `Basic ${btoa("ann:secret")}` &&
      response.end(gzipSync(sample("google.xml"))),
  );
  const { shop } = await emptyShop();
  expect((await importCatalog(shop, `${site.url.replace("//", "//ann:secret@")}/old.xml`)).format).toBe("google-xml");
  expect((await shop.storefront()).settings.url).toBeUndefined();
  const refusal = await refusalFrom(importCatalog(shop, `${site.url}/gone.xml?key=secret`));
  expect(refusal.message).toContain("/gone.xml answered with HTTP 404");
  expect(refusal.message).not.toContain("secret");
});

test("a 429 is waited out for as long as Retry-After asks", async () => {
  let refusals = 1;
  const busy: Route = (url, response) =>
    url.searchParams.get("page") === "2" && refusals-- > 0 && response.writeHead(429, { "Retry-After": "2" }).end();
  const site = await startSite(busy, shopify({ count: 300, price: "9.00" }));
  expect((await importCatalog((await emptyShop()).shop, site.url)).counts.products).toBe(300);
  const [first, second] = site.requests.filter(({ path }) => path.endsWith("page=2"));
  expect(second!.at - first!.at).toBeGreaterThanOrEqual(1990);
});

test.each<[string, Route]>([
  [
    "shop_locked",
    (url, response) =>
      url.pathname !== "/password" ? response.writeHead(302, { location: "/password" }).end() : response.end("<html>"),
  ],
  ["shop_locked", (_, response) => response.writeHead(401).end()],
  ["shop_not_found", () => false],
  ["address_status", (_, response) => response.writeHead(403).end()],
  ["shop_busy", (_, response) => response.writeHead(429, { "Retry-After": "86400" }).end()],
  ["address_unreachable", (_, response) => response.destroy()],
])("a site that gives no catalog is refused as %s", async (code, route) => {
  const site = await startSite(route);
  expect(await refusalFrom(importCatalog((await emptyShop()).shop, site.url))).toMatchObject({ code });
});

test("a server that stops talking times out", async () => {
  const site = await startSite((_, response) => response.write("title,price\n"));
  const fetcher = new Fetcher({ scratch: scratchFolder(), publicOnly: false, silenceMs: 900 });
  onTestFinished(() => fetcher.close());
  expect((await refusalFrom(fetcher.get(new URL(site.url)))).message).toContain("timed out");
});

test("a server that trickles, and so is never silent, is given up on", async () => {
  const site = await startSite((_, response) => {
    const drip = setInterval(() => response.write("x"), 20);
    return response.on("close", () => clearInterval(drip));
  });
  const fetcher = new Fetcher({ scratch: scratchFolder(), publicOnly: false, silenceMs: 400 });
  onTestFinished(() => fetcher.close());
  expect((await refusalFrom(fetcher.get(new URL(site.url)))).message).toContain("too slowly");
  expect(site.requests).toHaveLength(1);
});

test("the server's job refreshes prices; a failure on page three keeps the last good catalog and says so", async () => {
  const stock = { count: 600, price: "9.00", broken: false };
  const site = await startSite(
    (url, response) => stock.broken && url.searchParams.get("page") === "3" && response.writeHead(500).end(),
    shopify(stock),
  );
  const { shop, stored } = await emptyShop();
  const price = async () => (await stored())["gift-0"]!.variants[0]!.price;
  const turn = () => refreshFeedJob(shop).run(new AbortController().signal);
  expect((await importCatalog(shop, site.url, { everyMs: HOUR })).feed).toBe("scheduled");

  stock.price = "7.00";
  await turn();
  expect(await price()).toBe(900n);
  await setFeedInterval(shop.db, 1000);
  await vi.waitFor(async () => expect(await turn().then(price)).toBe(700n), { timeout: 90_000, interval: 500 });

  Object.assign(stock, { price: "1.00", broken: true });
  await (await refreshFeedNow(shop))!.ended;
  expect((await readFeed(shop.db))?.failure?.refusal.message).toContain("page=3 answered with HTTP 500");
  expect(await price()).toBe(700n);

  stock.broken = false;
  await (await refreshFeedNow(shop))!.ended;
  expect(await readFeed(shop.db)).toMatchObject({ failure: null });
});

test("a refresh never inherits --replace, and importing a file ends the schedule", async () => {
  const stock = { count: 10, price: "9.00" };
  const [{ shop, load }, site] = [await emptyShop(), await startSite(shopify(stock))];
  await importCatalog(shop, site.url, { everyMs: HOUR, replace: true });
  stock.count = 2;
  await (await refreshFeedNow(shop))!.ended;
  expect((await readFeed(shop.db))?.failure?.refusal.code).toBe("replace_needed");
  expect((await load(sample("plain.csv"), { replace: true })).feed).toBe("stopped");
  expect(await refreshFeedNow(shop)).toBeNull();
});

async function runToEnd(...[shop, source, choices]: Parameters<typeof startImport>) {
  const { id, ended } = await startImport(shop, source, choices);
  await ended;
  return readImportRun(shop.db, id);
}

test("a server starts an import in another process, and reads its result from the database", async () => {
  const { shop, stored } = await emptyShop();
  const file = fileOf(["Thing,price", "Mug,5"]);
  expect(await runToEnd(shop, file, { dryRun: true })).toMatchObject({
    state: "refused",
    refusal: { code: "columns_needed", columns: ["Thing", "price"] },
  });
  const choices = { map: { title: "Thing" }, currency: "USD" };
  expect(await runToEnd(shop, file, choices)).toMatchObject({ state: "done", summary: { changes: { added: 1 } } });
  expect(await stored()).toHaveProperty("mug");
});

test("an address from the console reaches no private host, by number or by name, unless that is allowed", async () => {
  const site = await startSite(shopify({ count: 1, price: "9.00" }));
  const { shop } = await emptyShop();
  for (const address of [site.url, site.url.replace("127.0.0.1", "localhost")]) {
    expect(await runToEnd(shop, address, {})).toMatchObject({ refusal: { code: "address_private" } });
  }
  expect(site.requests).toEqual([]);
  const allowed = await emptyShop({ ALLOW_PRIVATE_IMPORTS: "on" });
  expect(await runToEnd(allowed.shop, site.url, {})).toMatchObject({ state: "done" });
});

test("only globally routed addresses count as public", () => {
  const others = [
    "10.0.0.1",
    "192.168.1.1",
    "100.64.0.1",
    "0.0.0.0",
    "::1",
    "::ffff:127.0.0.1",
    "::7f00:1",
    "fd00::1",
    "fe80::1",
  ];
  expect(others.filter(isPublicAddress)).toEqual([]);
  expect(["93.184.216.34", "2606:2800::1"].every(isPublicAddress)).toBe(true);
});
