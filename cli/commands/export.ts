import { pipeline } from "node:stream/promises";
import { Command, Option } from "commander";
import { quote } from "@/lib/contracts/text";
import { exportCatalog } from "@/lib/importer/export-catalog";
import { exportOpenaiFeed } from "@/lib/importer/export-openai-feed";
import { writeExport } from "../export-file";
import { withShop } from "../with-shop";

const FEED_START = /^\{"item_id":.*"seller_name":/;
const MOST_NAMED = 5;

export function command(): Command {
  return new Command("export")
    .description("Write the catalog as CSV in the plain format, which imports back to the same catalog")
    .argument("[file]", "a new file, or an earlier export (default: standard output)")
    .addOption(
      new Option("--format <format>", "openai writes OpenAI's product feed instead")
        .choices(["plain", "openai"])
        .default("plain"),
    )
    .action((file: string | undefined, { format }: { format: string }) =>
      withShop(async (shop) => {
        const leftOut: string[] = [];
        const isFeed = format === "openai";
        const lines = isFeed ? exportOpenaiFeed(shop, (id) => leftOut.push(id)) : await exportCatalog(shop);
        if (!file || file === "-") await pipeline(lines, process.stdout, { end: false });
        else
          await writeExport(file, lines, isFeed ? FEED_START : undefined).then(() =>
            console.error(`The catalog is in ${file}.`),
          );
        if (leftOut.length === 0) return;
        const examples = leftOut
          .slice(0, MOST_NAMED)
          .map((id) => quote(id))
          .join(", ");
        console.error(
          `Products left out, since the feed needs a url and an image for each: ${leftOut.length}, such as ${examples}.`,
        );
      }),
    );
}
