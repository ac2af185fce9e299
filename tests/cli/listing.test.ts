import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { LANGUAGES } from "@/lib/contracts/language";
import { saveSettings } from "@/lib/shop/settings";
import { pluginFile } from "@/discovery/listing/plugin-files";
import { writeSubmission } from "@/discovery/listing/submission";
import { directoryWarnings } from "@/discovery/listing/warnings";
import { runCommand } from "@/tests/support/command";
import { serveOnLoopback } from "@/tests/support/loopback";
import { newShopVariables, ROOT, scratchFolder } from "@/tests/support/scratch";
import { startShop, startShopWith } from "@/tests/support/shop";

const PUBLIC_URL = "https://gifts.leaf.example";
const READY = { url: "https://www.leaf.example", contact: "hello@leaf.example", challengeToken: "token" };
const RECORDING = "https://leaf.example/demo.mp4";
const HEADER = "id,title,price,currency,delivery,image";

// The command starts a browser.
vi.setConfig({ testTimeout: 360_000 });

function sizeOf(png: Uint8Array | undefined) {
  const bytes = Buffer.from(png ?? []);
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

async function listing(variables: Record<string, string>, ...args: string[]) {
  const folder = scratchFolder();
  const { code, stdout, stderr } = await runCommand(["listing", "--json", ...args], variables, folder);
  expect(stderr).toBe("");
  const { archive, warnings } = JSON.parse(stdout);
  const files = unzipSync(readFileSync(path.join(folder, archive)));
  const jsonIn = (name: string) => JSON.parse(Buffer.from(files[name]!).toString());
  return { code, warnings, files, jsonIn, plugin: pluginFile.parse(jsonIn("plugin.json")) };
}

test("a ready shop gets its submission, with the real widget showing its own pictures", async () => {
  const asked = new Set<string | undefined>();
  const pictures = await serveOnLoopback((request, response) => {
    asked.add(request.url);
    response.end(readFileSync(path.join(ROOT, "public/icon.png")));
  });
  onTestFinished(pictures.close);
  const shop = await startShopWith({ PUBLIC_URL }, HEADER, `pot,Cast iron teapot,38,EUR,,${pictures.url}/pot.png`);
  await saveSettings(shop.services.db, { ...READY, name: "Thé d’Or", sells: "tea", icon: `${pictures.url}/logo.png` });

  const { code, warnings, files, jsonIn, plugin } = await listing(
    shop.variables,
    "--strict",
    "--demo-recording",
    RECORDING,
  );
  expect({ code, warnings }).toEqual({ code: 0, warnings: [] });
  expect(asked).toEqual(new Set(["/logo.png", "/pot.png"]));
  expect(jsonIn("mcp.json").mcpServers).toEqual({
    "the-dor": { type: "streamable-http", url: `${PUBLIC_URL}/mcp`, auth: "none" },
  });

  const { interface: shown, publication } = plugin.extensions["com.openai"];
  expect(shown).toMatchObject({
    displayName: "Thé d’Or",
    privacyPolicyURL: `${PUBLIC_URL}/privacy`,
    websiteURL: READY.url,
  });
  expect(shown.defaultPrompt[0]).toContain("tea, up to €40");
  expect(Object.keys(publication.translations)).toEqual(LANGUAGES.filter((language) => language !== "en"));
  expect(sizeOf(files[shown.logo.slice(2)])).toEqual({ width: 512, height: 512 });
  expect(shown.screenshots).toHaveLength(3);
  for (const name of shown.screenshots ?? []) {
    const { width, height } = sizeOf(files[name.slice(2)]);
    expect([width, height >= 400 && height <= 860]).toEqual([706, true]);
  }
});

test("the demo is written too, with a warning and a remedy for each rule that it breaks", async () => {
  const { code, warnings, files } = await listing((await startShop()).variables, "--offline", "--strict");
  expect(code).toBe(1);
  expect(Object.keys(files)).toContain("assets/screenshot-3.png");
  const text = JSON.stringify(warnings);
  for (const remedy of ["digitalGoods no", "checkout shop", "giftgenius import", "PUBLIC_URL", "challengeToken"]) {
    expect(text).toContain(remedy);
  }
  expect(text).not.toContain("did not load");
});

test("warnings name the goods and the checkout at fault, and end once the setting is changed", async () => {
  const { services } = await startShopWith(
    { PUBLIC_URL: "https://leaf.hosting.example" },
    HEADER,
    "pot,Cast iron teapot,38,EUR,,",
    "poster,Fireworks poster,12,EUR,,",
    "class,Online tea class,20,EUR,digital,",
    "cigars,Box of cigars,60,EUR,,",
  );
  async function warningsWith(settings: object) {
    await saveSettings(services.db, { ...READY, ...settings });
    const warnings = await directoryWarnings(services, await services.storefront(), { demoRecording: RECORDING });
    return warnings.map(({ problem, fix }) => `${problem} ${fix}`);
  }
  const tobacco = expect.stringMatching(/tobacco.*: "cigars"\. Hide/);
  expect(await warningsWith({ checkout: "invoice" })).toEqual([
    expect.stringMatching(/only physical.*"class".*settings digitalGoods no/),
    tobacco,
    expect.stringMatching(/own domain.*settings checkout shop/),
  ]);
  expect(await warningsWith({ checkout: "shop", digitalGoods: false })).toEqual([tobacco]);
});

test("a listing outside the limits, or with nothing to list, is refused", async () => {
  const { variables } = await startShop(HEADER, "pot,Cast iron teapot,38,EUR,,");
  const tooLong = await runCommand(["listing", "--developer", "x".repeat(81)], variables, scratchFolder());
  expect(tooLong).toMatchObject({ code: 1, stderr: expect.stringMatching(/developerName.*80/) });
  expect((await runCommand(["listing"], await newShopVariables(), scratchFolder())).stderr).toContain(
    "giftgenius import",
  );
});

test("a listing replaces an earlier one, but nobody's own files", () => {
  const files = { "plugin.json": Buffer.from("{}"), "mcp.json": Buffer.from("{}") };
  const submission = { name: "leaf", files, hintNotes: "", warnings: [] };
  const [earlier, own] = [scratchFolder(), scratchFolder()];
  expect(writeSubmission(submission, earlier)).toBe(writeSubmission(submission, earlier));
  writeFileSync(path.join(own, "mcp.json"), "mine");
  expect(() => writeSubmission(submission, own)).toThrow(/not an earlier listing/);
  expect(readFileSync(path.join(own, "mcp.json"), "utf8")).toBe("mine");
});
