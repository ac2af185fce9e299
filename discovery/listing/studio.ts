import { readFile } from "node:fs/promises";
import path from "node:path";
import { chromium, type Page, type Route } from "playwright-core";
import type { Storefront } from "@/lib/catalog/storefront";
import { errorMessage, UserError } from "@/lib/contracts/errors";
import { CHROMIUM_FLAGS, findChromium } from "@/lib/platform/chromium";
import type { Environment } from "@/lib/platform/environment";

/** The directory's size for a screenshot. */
const WIDTH = 706;
const HEIGHT = { least: 400, most: 860 };
const MARGIN = 24;
const PICTURE_MS = 15_000;
const STEP_MS = 120_000;
const STAGE = "https://widget.invalid/";

export interface Scene {
  html: string;
  toolInput: object;
  toolOutput: object;
  /** Text that shows once the widget has drawn the result. */
  awaitText: string;
}

/** A browser in which the listing's pictures are made. */
export interface Studio {
  /** A square PNG of the picture at that address, whatever its format and shape; undefined if it does not load. */
  icon(address: string, pixels: number): Promise<Buffer | undefined>;
  screenshot(scene: Scene): Promise<Buffer>;
  /** The addresses of the pictures that did not load. */
  missing: ReadonlySet<string>;
}

export interface StudioOptions {
  env: Environment;
  storefront: Storefront;
  /** Loads no picture from another server. */
  offline: boolean;
}

export async function withStudio<Value>(
  options: StudioOptions,
  work: (studio: Studio) => Promise<Value>,
): Promise<Value> {
  const browser = await chromium
    .launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS })
    .catch((error: unknown) => {
      const [reason] = errorMessage(error).split("\n");
      throw new UserError(
        `The listing's pictures need a browser (${reason}).`,
        "Install Chromium or Chrome, or set CHROMIUM_PATH.",
      );
    });
  const missing = new Set<string>();

  async function onStage<Result>(
    html: string,
    act: (page: Page) => Promise<Result>,
    globals?: object,
  ): Promise<Result> {
    const page = await browser.newPage({
      viewport: { width: WIDTH, height: HEIGHT.most },
      colorScheme: "light",
      reducedMotion: "reduce",
    });
    page.setDefaultTimeout(STEP_MS);
    await page.route("**", (route) =>
      route.request().url() === STAGE
        ? route.fulfill({ contentType: "text/html; charset=utf-8", body: html })
        : servePicture(route, options, missing),
    );
    if (globals) await page.addInitScript(hostScript(globals));
    await page.goto(STAGE, { waitUntil: "domcontentloaded" });
    return act(page).finally(() => page.close());
  }

  try {
    return await work({
      missing,
      icon: (address, pixels) => onStage("<img>", (page) => drawIcon(page, address, pixels)),
      screenshot: ({ html, awaitText, ...call }) => onStage(html, (page) => shoot(page, awaitText), call),
    });
  } finally {
    await browser.close();
  }
}

/** ChatGPT's bridge. A widget offers only the actions that its host has, so they exist, though nobody clicks. */
function hostScript(globals: object): string {
  const state = JSON.stringify({ ...globals, theme: "light", locale: "en-US", displayMode: "inline" });
  const actions = ["callTool", "sendFollowUpMessage", "openExternal", "requestDisplayMode", "setWidgetState"];
  return `window.openai = JSON.parse(${JSON.stringify(state)});
    for (const name of ${JSON.stringify(actions)}) window.openai[name] = () => new Promise(() => {});`;
}

/** Our own pictures come from the package, so that no server need be running. */
async function servePicture(
  route: Route,
  { env, storefront, offline }: StudioOptions,
  missing: Set<string>,
): Promise<void> {
  const url = new URL(route.request().url());
  try {
    if (url.origin === storefront.origin) {
      return await route.fulfill({ body: await readFile(path.join(env.packageRoot, "public", url.pathname)) });
    }
    if (offline || route.request().resourceType() !== "image") throw new Error("not fetched");
    const response = await route.fetch({ timeout: PICTURE_MS });
    if (!response.ok()) throw new Error("not found");
    await route.fulfill({ response });
  } catch {
    missing.add(url.href);
    // The page may have closed by now.
    await route.abort().catch(() => undefined);
  }
}

async function drawIcon(page: Page, address: string, pixels: number): Promise<Buffer | undefined> {
  await page.setViewportSize({ width: pixels, height: pixels });
  await page.addStyleTag({
    content: "img { position: fixed; inset: 0; width: 100%; height: 100%; object-fit: contain }",
  });
  const loaded = await page.locator("img").evaluate((image: HTMLImageElement, source) => {
    image.src = source;
    return image.decode().then(
      () => true,
      () => false,
    );
  }, address);
  return loaded ? page.screenshot({ omitBackground: true }) : undefined;
}

async function shoot(page: Page, awaitText: string): Promise<Buffer> {
  await page.addStyleTag({
    content: `html { background: white } body { padding: ${MARGIN}px 0 ${MARGIN}px ${MARGIN}px }`,
  });
  await page.getByText(awaitText).first().waitFor();
  await page
    .locator("img")
    .evaluateAll((images: HTMLImageElement[]) =>
      Promise.allSettled(images.map((image) => Object.assign(image, { loading: "eager" }).decode())),
    );
  const height = await page.evaluate(() => Math.ceil(document.body.getBoundingClientRect().height));
  await page.setViewportSize({ width: WIDTH, height: Math.min(Math.max(height, HEIGHT.least), HEIGHT.most) });
  return page.screenshot({ animations: "disabled" });
}
