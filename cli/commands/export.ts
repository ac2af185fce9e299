import { pipeline } from "node:stream/promises";
import { Command } from "commander";
import { exportCatalog } from "@/lib/importer/export-catalog";
import { writeExport } from "../export-file";
import { withShop } from "../with-shop";

export function command(): Command {
  return new Command("export")
    .description("Write the catalog as CSV in the plain format, which imports back to the same catalog")
    .argument("[file]", "a new file, or an earlier export (default: standard output)")
    .action((file: string | undefined) =>
      withShop(async (shop) => {
        const lines = await exportCatalog(shop);
        if (!file || file === "-") return pipeline(lines, process.stdout, { end: false });
        await writeExport(file, lines);
        console.error(`The catalog is in ${file}.`);
      }),
    );
}
