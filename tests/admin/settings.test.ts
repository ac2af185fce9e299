import { readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { SETTING_KEYS } from "@/lib/shop/settings-schema";
import { ADMIN, signIn } from "../support/console";
import { serveOnLoopback } from "../support/loopback";
import { ROOT } from "../support/scratch";
import { startServer, type TestServer } from "../support/server";

const TABS = ["", "/checkout", "/shipping", "/currency", "/feed", "/access"];

let server: TestServer;
let merchant: Awaited<ReturnType<typeof signIn>>;
let rateSource: Awaited<ReturnType<typeof serveOnLoopback>>;
let published = "";

beforeAll(async () => {
  rateSource = await serveOnLoopback((_request, response) => response.end(published));
  server = await startServer({ ...ADMIN, RATES_URL: rateSource.url });
  merchant = await signIn(server.url);
});

afterAll(async () => {
  await server.close();
  await rateSource.close();
});

const setting = async (key: string) => (await server.run("settings", key)).stdout.trim();

test("every setting that the command has, the console has", async () => {
  const pages = await Promise.all(TABS.map(async (tab) => (await merchant.send(`/admin/settings${tab}`)).text()));
  const otherControls: Record<string, string> = { zones: "Add a zone", rates: "Add a rate" };
  for (const key of SETTING_KEYS) expect(pages.join(""), key).toContain(otherControls[key] ?? `name="${key}"`);
});

test("a form is saved whole or not at all, and a refusal is in the merchant's language", async () => {
  await merchant.post("/admin/settings/save", { name: "Atelier <Nord>", url: "shop.example/" });
  expect(await setting("url")).toBe("https://shop.example");

  const body = new URLSearchParams({ name: "Lost", timeZone: "Mars/Olympus" });
  const refused = await merchant.send("/admin/settings/save", {
    method: "POST",
    body,
    headers: { "accept-language": "de-AT" },
  });
  expect(await refused.text()).toContain("„Zeitzone“ ist zu lang oder ungültig");
  expect((await merchant.post("/admin/settings/save", { url: "javascript:alert(1)" })).status).toBe(400);
  expect((await merchant.post("/admin/settings/save", { checkout: "stripe" })).text).toContain("STRIPE_SECRET_KEY");
  expect(await setting("name")).toBe("Atelier <Nord>");
});

test("rates can be set, and refreshed without losing the old ones to a bad answer", async () => {
  expect((await merchant.post("/admin/settings/currency/rates", { from: "EUR", to: "USD", rate: "0" })).status).toBe(
    400,
  );
  await merchant.post("/admin/settings/currency/rates", { from: "EUR", to: "USD", rate: "1.25" });
  expect(JSON.parse(await setting("rates"))).toEqual({ "EUR/USD": 1.25 });

  expect((await merchant.post("/admin/settings/currency/refresh")).text).toContain("the old ones stay");
  published = JSON.stringify({ date: "2099-01-02", eur: { usd: 2 } });
  await merchant.post("/admin/settings/currency/refresh");
  expect(await merchant.read("/admin/settings/currency")).toContain("Jan 2, 2099");
});

const save = (fields: Record<string, string>) => merchant.post("/admin/settings/save", fields);
const PICTURE = readFileSync(path.join(ROOT, "public/demo/moon-lamp.webp"));
const dataUrl = (bytes: Buffer) => `data:image/webp;base64,${bytes.toString("base64")}`;

test("a name and an icon are saved together, and the icon stays until it is removed", async () => {
  const served = async () => Buffer.from(await (await fetch(`${server.url}/api/icon`)).arrayBuffer());
  await save({ name: "Nord", accent: "#1a6b54", icon: dataUrl(PICTURE) });
  expect(await setting("name")).toBe("Nord");
  await save({ name: "Nord", icon: "" });
  expect((await served()).equals(PICTURE)).toBe(true);
  await save({ remove: "icon" });
  expect((await served()).equals(PICTURE)).toBe(false);
});

test.each([
  ["contact", "jo@post,example", "not an e-mail address"],
  ["url", "https://myshop", "not a web address"],
  ["icon", dataUrl(PICTURE.subarray(0, 300)), "not a PNG"],
  ["accent", "red;}", "not a colour"],
  ["returns", "x".repeat(2001), "has 2001 characters"],
])("a bad %s is refused by the console and the command alike", async (key, value, problem) => {
  const before = await setting(key);
  expect((await save({ [key]: value })).text).toContain(problem);
  await expect(server.run("settings", key, value)).rejects.toThrow();
  expect(await setting(key)).toBe(before);
});

test("a country in two zones and a rate given twice are refused, and a decimal comma is read", async () => {
  const zone = (countries: string, price: string) =>
    Object.entries({ countries, price, freeOver: "", workingDays: "2" });
  const saveZones = (...zones: string[][][]) => merchant.post("/admin/settings/shipping/save", zones.flat());
  await saveZones(zone("DE", "4,90"));
  expect((await saveZones(zone("DE,FR", "1"), zone("FR", "2"))).text).toContain("FR is in two zones");
  for (const price of ["1.000", "1,000", "4,9,0"]) expect((await saveZones(zone("DE", price))).status, price).toBe(400);
  const twice = JSON.stringify(["FR", "fr"].map((code) => ({ countries: [code], price: 1, workingDays: 1 })));
  await expect(server.run("settings", "zones", twice)).rejects.toThrow("two zones");
  expect(JSON.parse(await setting("zones"))).toEqual([{ countries: ["DE"], price: 4.9, workingDays: 2 }]);

  const rate = Object.entries({ from: "EUR", to: "USD", rate: "2" });
  expect((await merchant.post("/admin/settings/currency/rates", [...rate, ...rate])).text).toContain("twice");
  for (const rates of ['{"EUR/USD":1,"EUR/USD":2}', '{"EUR/USD":1,"USD/EUR":2}'])
    await expect(server.run("settings", "rates", rates)).rejects.toThrow("twice");
});

test("the shop's own checkout cannot be left without a web address", async () => {
  await save({ url: "" });
  expect((await save({ checkout: "shop" })).text).toContain("needs your shop’s web address");
  await expect(server.run("settings", "checkout", "shop")).rejects.toThrow("web address");
  expect((await save({ checkout: "shop", url: "shop.example" })).status).toBe(303);
  expect((await save({ url: "" })).status).toBe(400);
});

test("what a product's form says was saved is stored", async () => {
  await server.importCsv("id,title,price,currency", "part,Coffee filter refill,5,USD", "mat,Yoga mat,30,USD");
  const page = (id: string) => merchant.read(`/admin/catalog/gift?id=${id}`);
  expect(await page("part")).toContain("It looks like a spare part");
  const [, interests = ""] =
    /name="interests" value="([^"]+)"/.exec(await (await merchant.send("/admin/catalog/gift?id=part")).text()) ?? [];
  await merchant.post("/admin/catalog/correct/gift", { id: "part", interests });
  expect(await page("part")).toContain("This product can be recommended");
  await merchant.post("/admin/catalog/correct/gift", { id: "mat", interests: "" });
  expect(await page("mat")).toContain("No interest was found");
  expect(await merchant.read("/admin/catalog")).toContain("2 products");
});

test("signing out of a session that has ended leads to the sign-in page", async () => {
  const response = await fetch(`${server.url}/admin/sign-out`, {
    method: "POST",
    headers: { accept: "text/html" },
    redirect: "manual",
  });
  expect(response.headers.get("location")).toBe("/admin/sign-in");
});
