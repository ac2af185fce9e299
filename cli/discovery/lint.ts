import { Command } from "commander";
import { goldenSetFor, readListing } from "@/discovery/inputs";
import { lint, lintText } from "@/discovery/lint";
import { goldenOption, headerOption } from "./options";
import { withApp } from "./with-app";

interface Options {
  golden?: string;
  listing?: string;
  header?: Record<string, string>;
  strict?: boolean;
  json?: boolean;
}

export function lintCommand(): Command {
  return new Command("lint")
    .description("find what would mislead a model in an app's descriptions, schemas and hints")
    .argument("[url]", "an MCP server's address; without one, this shop")
    .addOption(goldenOption())
    .option("--listing <file>", "a plugin.json or a text file, whose promises the tools must keep")
    .addOption(headerOption())
    .option("--strict", "fail on warnings too")
    .option("--json", "print JSON")
    .action((url: string | undefined, options: Options) =>
      withApp(url, options.header, async ({ app, listing }) => {
        const golden = goldenSetFor(app, options.golden);
        const report = lint({ app, golden, listing: options.listing ? readListing(options.listing) : listing });
        console.log(options.json ? JSON.stringify(report, null, 2) : lintText(report));
        if (!golden) console.error("Add --golden FILE to check the descriptions against your users' words too.");
        if (report.errors > 0 || (options.strict && report.warnings > 0)) process.exitCode = 1;
      }),
    );
}
