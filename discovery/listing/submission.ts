import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { UserError } from "@/lib/contracts/errors";
import { describeIssues } from "@/lib/contracts/issues";
import type { Services } from "@/lib/services/services";
import { manifestOf } from "@/mcp/manifest";
import { findSpecialties, startersOf } from "@/mcp/manifest/starters";
import { readApp } from "../app-view";
import { connectInProcess } from "../connection";
import { writingTo } from "../files";
import { lint } from "../lint";
import { makeAssets } from "./assets";
import { mcpFileOf, pluginFile, pluginOf, type Publisher, skillOf } from "./plugin-files";
import { hintNotes } from "./review";
import { directoryWarnings, type Warning } from "./warnings";

const PRICES = /\p{Sc}\s?\d|\d\s?[\p{Sc}%]|\b(?:on sale|discounts?|free (?:shipping|delivery)|promo code)\b/iu;
const MOST_SCREENSHOTS = 3;

export interface Submission {
  name: string;
  /** What goes into the archive, by path. */
  files: Record<string, Uint8Array>;
  hintNotes: string;
  warnings: Warning[];
}

export async function makeSubmission(
  services: Services,
  publisher: Publisher,
  { offline }: { offline: boolean },
): Promise<Submission> {
  const storefront = await services.storefront();
  if (!storefront.catalog) throw new UserError("The shop has no catalog to list.", "Run: giftgenius import FILE");
  const specialties = await findSpecialties(services, storefront, "en");
  const manifest = manifestOf(storefront, "en", specialties);
  const plugin = pluginOf(storefront, manifest, publisher);
  const { error } = pluginFile.safeParse(plugin);
  if (error) {
    const faults = describeIssues(error).replaceAll("extensions.com.openai.", "");
    throw new UserError(
      `The listing is outside the directory's limits. ${faults}`,
      "Change the option or setting that it comes from.",
    );
  }

  const client = await connectInProcess(services);
  try {
    const app = await readApp(client);
    const starters = startersOf(storefront, "en", specialties);
    const assets = await makeAssets(services, client, starters, { env: services.env, storefront, offline });
    if (assets.screenshots.length > 0) plugin.extensions["com.openai"].interface.screenshots = assets.screenshots;
    const wording = lint({ app, listing: manifest.longDescription }).findings.filter(
      ({ where }) => where === "listing",
    );
    const skill = skillOf(manifest);
    return {
      name: plugin.name,
      files: {
        "plugin.json": asJson(plugin),
        "mcp.json": asJson(mcpFileOf(storefront, manifest)),
        [skill.path]: Buffer.from(skill.text),
        ...assets.files,
      },
      hintNotes: hintNotes(app.tools),
      warnings: [
        ...(await directoryWarnings(services, storefront, publisher)),
        ...wordingWarnings(
          manifest.longDescription,
          wording.map(({ problem }) => problem),
        ),
        ...assets.warnings,
      ],
    };
  } finally {
    await client.close();
  }
}

/** The merchant's `sells` is the only free text in a listing. */
function wordingWarnings(listing: string, linted: string[]): Warning[] {
  const problems = [...linted, ...(PRICES.test(listing) ? ["A listing may hold no prices or promotions."] : [])];
  return problems.map((problem) => ({ problem, fix: 'Name only the goods: giftgenius settings sells "…"' }));
}

/** Writes the files, the archive of them, and the notes. It gives the archive's path. */
export function writeSubmission({ name, files, hintNotes }: Submission, folder: string): string {
  const archive = `${name}.zip`;
  const all = { ...files, [archive]: zipSync(files), "hints.md": hintNotes };
  const holds = (file: string): boolean => existsSync(path.join(folder, file));
  const taken = Object.keys(all).find(holds);
  if (taken && !(holds("hints.md") && holds("plugin.json")))
    throw new UserError(
      `${folder} holds ${taken} and is not an earlier listing, so it was left as it is.`,
      "Choose another --out.",
    );
  writingTo(folder, () => {
    for (let number = 1; number <= MOST_SCREENSHOTS; number += 1) {
      rmSync(path.join(folder, "assets", `screenshot-${number}.png`), { force: true });
    }
    for (const [file, content] of Object.entries(all)) {
      mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      writeFileSync(path.join(folder, file), content);
    }
  });
  return path.join(folder, archive);
}

function asJson(value: object): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}
