import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { Command } from "commander";
import { UserError, errorMessage } from "@/lib/contracts/errors";
import { exportCatalog } from "@/lib/importer/export-catalog";
import { withShop } from "../with-shop";

export function command(): Command {
  return new Command("export")
    .description("Write the catalog as CSV in the plain format, which imports back to the same catalog")
    .argument("[file]", "where to write it (default: standard output)")
    .action((file: string | undefined) =>
      withShop(async (shop) => {
        const lines = await exportCatalog(shop);
        if (!file || file === "-") return pipeline(lines, process.stdout, { end: false });
        const output = createWriteStream(file);
        await once(output, "open").catch((error: unknown) => {
          throw new UserError(`The file cannot be written (${errorMessage(error)}).`, "Choose another path.");
        });
        await pipeline(lines, output);
        console.error(`The catalog is in ${file}.`);
      }),
    );
}
