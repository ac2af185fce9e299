import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { dependencies } from "@/package.json";
import { connect } from "../support/client";
import { spawnCommand } from "../support/command";
import { ROOT, scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";

/** Packs it and lays it out as npm would. Its dependencies are links to the checkout's, so nothing is downloaded. */
function installInto(project: string) {
  const packing = ["pack", "--ignore-scripts", "--silent", "--pack-destination", project];
  const archive = execFileSync("npm", packing, { cwd: ROOT, encoding: "utf8" }).trim().split("\n").at(-1)!;
  const installed = path.join(project, "node_modules/giftgenius");
  mkdirSync(installed, { recursive: true });
  execFileSync("tar", ["-xzf", archive, "-C", installed, "--strip-components=1"], { cwd: project });
  for (const name of Object.keys(dependencies)) {
    const link = path.join(project, "node_modules", name);
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(path.join(ROOT, "node_modules", name), link, "junction");
  }
  return installed;
}

test("the packed package serves the connector, widgets, pages and font, and keeps its data outside itself", async () => {
  const project = scratchFolder();
  const installed = installInto(project);
  const server = await startServer({ GIFTGENIUS_DATA: "shop" }, (args, variables) =>
    spawnCommand(args, variables, project, installed),
  );
  onTestFinished(server.close);
  expect(existsSync(path.join(project, "shop"))).toBe(true);

  const { call, client } = await connect(`${server.url}/mcp`);
  expect((await call("recommend_gifts", { segments: ["coffee"] })).items).not.toEqual([]);
  const { contents } = await client.readResource({ uri: "ui://giftgenius/cards-v1.html" });
  expect(contents).toMatchObject([{ text: expect.stringContaining("<script") }]);

  const page = await fetch(server.url);
  // Next.js adds this header unless it has read next.config.ts.
  expect([page.status, page.headers.get("x-powered-by")]).toEqual([200, null]);
  const styles = await (await fetch(server.url + /\/_next\/[^"]+\.css/.exec(await page.text())![0])).text();
  expect((await fetch(server.url + /\/_next\/[^)"]+\.woff2/.exec(styles)![0])).status).toBe(200);
  expect(server.output.stderr).not.toMatch(/warn|error/i);
});
