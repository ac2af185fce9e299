import { Command, InvalidArgumentError } from "commander";
import type { DecimalMark, ImportChoices } from "@/lib/contracts/import";
import { importCatalog } from "@/lib/importer/import-catalog";
import { describeReport } from "../import/describe-report";
import { progressBar } from "../import/progress-bar";
import { withShop } from "../with-shop";

interface Flags extends ImportChoices {
  json?: boolean;
}

export function command(): Command {
  return new Command("import")
    .description("Import a catalog: Shopify, WooCommerce, Google Merchant, Etsy, or any table with a title and a price")
    .argument("<file-or-url>", "a CSV, TSV, XLSX, XML or JSON file, packed or not; or the address of a shop or feed")
    .option("--currency <code>", "the currency of a file that names none, such as USD")
    .option("--shop-url <url>", "the shop's web address, for product and cart links")
    .option("--language <code>", "the language of the catalog's text (default: detected)")
    .option("--map <field=Column>", "the column that holds a field, such as title=Name; repeatable", addMapping)
    .option("--decimal-mark <mark>", "point or comma: settles prices such as 1,234", parseMark)
    .option("--encoding <name>", "the file's encoding, such as windows-1250 (default: detected)")
    .option("--replace", "go ahead even if over half of the live gifts would go")
    .option("--recount", "the file's stock already allows for every order fulfilled so far")
    .option("--dry-run", "report what would happen, and change nothing")
    .option("--json", "print the report as one JSON object")
    .action((source: string, { json, ...choices }: Flags) =>
      withShop(
        async (shop) => {
          const bar = progressBar(process.stderr);
          const report = await importCatalog(shop, source, { ...choices, onProgress: bar.show }).finally(bar.clear);
          console.log(json ? JSON.stringify(report) : describeReport(report));
        },
        { writes: !choices.dryRun },
      ),
    );
}

function addMapping(text: string, map: Record<string, string> = {}): Record<string, string> {
  const [, field, column] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!field || !column) throw new InvalidArgumentError('Write it as field=Column, such as title="Product name".');
  return { ...map, [field]: column };
}

function parseMark(text: string): DecimalMark {
  if (/^(?:\.|point|dot|period)$/i.test(text)) return ".";
  if (/^(?:,|comma)$/i.test(text)) return ",";
  throw new InvalidArgumentError("Use point or comma.");
}
