import path from "node:path";
import { Command } from "commander";
import { restore } from "@/lib/services/backup/restore";
import { withShop } from "../with-shop";

export function command(): Command {
  return new Command("restore")
    .description("make the shop what a backup holds; with another DATABASE_URL, this moves it between databases")
    .argument("<file>", "a file that `giftgenius backup` wrote")
    .option("--replace", "restore over a shop that has a catalog or orders of its own")
    .action(async (file: string, { replace = false }: { replace?: boolean }) => {
      await withShop((shop) => restore(shop, path.resolve(file), { replace }), { writes: true });
      console.log(`Restored from ${path.resolve(file)}`);
    });
}
