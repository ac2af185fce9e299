import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { REFERENCE_FILE, toolReference } from "@/scripts/lib/tool-reference";

test("docs/tools.md is current; if not, run: npx tsx scripts/write-tool-reference.ts", async () => {
  expect(readFileSync(REFERENCE_FILE, "utf8")).toBe(await toolReference());
});
