import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { ROOT, scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";

const server = await startServer();
afterAll(() => server.stop());

test.each(["server-initialize", "ping", "tools-list", "resources-list", "dns-rebinding-protection"])(
  "the official conformance scenario %s passes",
  async (scenario) => {
    const suite = path.join(ROOT, "node_modules/@modelcontextprotocol/conformance/dist/index.js");
    const args = [suite, "server", "--url", `${server.url}/mcp`, "--scenario", scenario];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: scratchFolder() });
    expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  },
);
