import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { UserError } from "@/lib/contracts/errors";
import { recommendInput } from "@/lib/contracts/recommendation";
import { quote } from "@/lib/contracts/text";
import type { Services } from "@/lib/services/services";
import type { Starter } from "@/mcp/manifest/starters";
import { WIDGETS } from "@/mcp/widgets";
import { type StudioOptions, type Scene, withStudio } from "./studio";
import type { Warning } from "./warnings";

const ICONS = { "assets/logo.png": 512, "assets/icon.png": 128 };

export interface Assets {
  /** By path in the submission. */
  files: Record<string, Buffer>;
  /** One for each starter, or none. */
  screenshots: string[];
  warnings: Warning[];
}

/** The icons, and the real widget with the real answer to each starter. */
export async function makeAssets(
  services: Services,
  client: Client,
  starters: Starter[],
  options: StudioOptions,
): Promise<Assets> {
  const { settings, origin } = options.storefront;
  const { scenes, warnings } = await scenesOf(services, client, starters, options);
  return withStudio(options, async (studio) => {
    const files: Assets["files"] = {};
    for (const [name, pixels] of Object.entries(ICONS)) {
      const icon = await studio.icon(settings.icon ?? `${origin}/icon.png`, pixels);
      if (!icon) throw new UserError("The shop's icon does not load.", "Run: giftgenius settings icon FILE");
      files[name] = icon;
    }
    const screenshots: string[] = [];
    for (const scene of scenes) {
      const name = `assets/screenshot-${screenshots.length + 1}.png`;
      files[name] = await studio.screenshot(scene);
      screenshots.push(`./${name}`);
    }
    const [example] = studio.missing;
    if (example) {
      const problem = `The screenshots lack pictures that did not load, such as ${quote(example, 200)}.`;
      warnings.push({ problem, fix: "Run it again where the shop's pictures can be reached, without --offline." });
    }
    return { files, screenshots, warnings };
  });
}

/** Straight from the recommender, as a tool call would be counted among shoppers' requests. */
async function scenesOf(
  { recommender }: Services,
  client: Client,
  starters: Starter[],
  { storefront }: StudioOptions,
): Promise<{ scenes: Scene[]; warnings: Warning[] }> {
  const [widget] = (await client.readResource({ uri: WIDGETS.cards.uris[0] })).contents;
  const html = widget && "text" in widget ? widget.text : "";
  const scenes: Scene[] = [];
  for (const { prompt, search } of starters) {
    const toolOutput = await recommender.recommend(recommendInput.parse(search), { storefront, locale: "en" });
    const [first] = toolOutput.items;
    if (!first) {
      const problem = `The starter ${quote(prompt, 128)} finds no gift, so there are no screenshots.`;
      return {
        scenes: [],
        warnings: [{ problem, fix: "Check in the console (/admin, Catalog) that gifts are on sale and in stock." }],
      };
    }
    scenes.push({ html, toolInput: search, toolOutput, awaitText: first.title });
  }
  return { scenes, warnings: [] };
}
