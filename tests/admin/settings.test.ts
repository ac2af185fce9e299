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
  const otherControls: Record<string, string> = { icon: 'type="file"', zones: "Add a zone", rates: "Add a rate" };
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

test("an uploaded icon is served as it came, and anything else is refused", async () => {
  const upload = (body: BodyInit) => merchant.send("/admin/settings/upload-icon", { method: "POST", body });
  const picture = readFileSync(path.join(ROOT, "public/demo/moon-lamp.webp"));
  expect((await upload(picture)).status).toBe(303);
  expect((await upload("<svg></svg>")).status).toBe(400);
  expect(Buffer.from(await (await fetch(`${server.url}/api/icon`)).arrayBuffer())).toEqual(picture);
});
