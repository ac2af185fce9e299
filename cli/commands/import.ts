import { Command, Option } from "commander";
import type { ShopContext } from "@/lib/catalog/storefront";
import type { ImportChoices } from "@/lib/contracts/import";
import { importCatalog } from "@/lib/importer/import-catalog";
import { performRun } from "@/lib/importer/runs/perform-run";
import { describeReport } from "../import/describe-report";
import { addMapping, addName, parseInterval, parseMark } from "../import/flags";
import { progressBar } from "../import/progress-bar";
import { withShop } from "../with-shop";

interface Flags extends ImportChoices {
  every?: number;
  sheet?: string[];
  json?: boolean;
  /** How a server starts an import: the argument is then the id of a stored run. */
  queued?: boolean;
}

export function command(): Command {
  return new Command("import")
    .description("Import a catalog: a shop platform's export, a product feed, or any table with a title and a price")
    .argument("<file-or-url>", "a CSV, TSV, XLSX, XML or JSON file, packed or not; or the address of a shop or feed")
    .option("--currency <code>", "the currency of a file that names none, such as USD")
    .option("--shop-url <url>", "the shop's web address, for product and cart links")
    .option("--language <code>", "the language of the catalog's text (default: detected)")
    .option("--map <field=Column>", "the column that holds a field, such as title=Name; repeatable", addMapping)
    .option("--ignore <column>", "a column that is not to be read; repeatable", addName)
    .option("--sheet <name>", "a sheet of the workbook to read (default: the likeliest); repeatable", addName)
    .option("--forget-columns", "set aside the --map, --ignore and --sheet that are remembered for this table")
    .option("--decimal-mark <mark>", "point or comma: settles prices such as 1,234", parseMark)
    .option("--encoding <name>", "the file's encoding, such as windows-1250 (default: detected)")
    .option("--every <time>", "have the server read the address again this often, such as 1h; or off", parseInterval)
    .option("--replace", "go ahead even if over half of the live gifts would go")
    .option("--recount", "the file's stock already allows for every order fulfilled so far")
    .option("--dry-run", "report what would happen, and change nothing")
    .option("--json", "print the report as one JSON object")
    .addOption(new Option("--queued").hideHelp())
    .action((source: string, { queued, ...flags }: Flags) =>
      withShop((shop) => (queued ? performRun(shop, source) : importAndReport(shop, source, flags)), {
        writes: !queued && !flags.dryRun,
        mayBeNew: true,
      }),
    );
}

async function importAndReport(
  shop: ShopContext,
  source: string,
  { json, every, sheet, ...choices }: Flags,
): Promise<void> {
  const bar = progressBar(process.stderr);
  const options = { ...choices, everyMs: every, sheets: sheet, onProgress: bar.show };
  const report = await importCatalog(shop, source, options).finally(bar.clear);
  console.log(json ? JSON.stringify(report) : describeReport(report));
}
