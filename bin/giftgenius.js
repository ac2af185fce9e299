#!/usr/bin/env node
import { existsSync } from "node:fs";

const built = new URL("../dist/cli/main.js", import.meta.url);
if (!existsSync(built)) {
  console.error("GiftGenius is not built yet. Run `npm start`, or `npm ci && npm run build`, in its folder first.");
  process.exit(1);
}
await import(built.href);
