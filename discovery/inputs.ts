import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { APP_ID } from "@/mcp/manifest";
import type { AppView } from "./app-view";
import { readJsonFile, readText } from "./files";
import { type GoldenSet, ownGoldenSet, readGoldenSet } from "./golden/golden-set";

const words = z.string().optional();
const pluginTexts = z.object({
  description: words,
  extensions: z
    .record(
      z.string(),
      z.object({ interface: z.object({ shortDescription: words, longDescription: words }).optional() }),
    )
    .default({}),
});

/** The set in that file; else ours, if the app is a GiftGenius. */
export function goldenSetFor(app: AppView, file: string | undefined): GoldenSet | undefined {
  if (file) return readGoldenSet(file);
  return app.id === APP_ID ? ownGoldenSet(app.name) : undefined;
}

/** What a listing says, from a `plugin.json`, its folder, or a text file. */
export function readListing(given: string): string {
  const file = existsSync(given) && statSync(given).isDirectory() ? path.join(given, "plugin.json") : given;
  if (!file.endsWith(".json")) return readText(file);
  const { description, extensions } = readJsonFile(file, pluginTexts, "a plugin.json");
  const { shortDescription, longDescription } = extensions["com.openai"]?.interface ?? {};
  return [description, shortDescription, longDescription].filter(Boolean).join("\n");
}
