import path from "node:path";
import { Command } from "commander";
import { backUp } from "@/lib/services/backup/backup";
import { describeContents } from "@/lib/services/backup/contents";
import { spareMemory } from "../spare-memory";
import { withShop } from "../with-shop";

export function command(): Command {
  return new Command("backup")
    .description("write the whole shop to one file, also while it is being served")
    .argument("[file]", "a new file (default: giftgenius-DATE.db in this folder)")
    .hook("preAction", spareMemory)
    .action(async (name: string | undefined) => {
      const now = new Date().toISOString().slice(0, 19).replaceAll(":", "");
      const file = path.resolve(name ?? `giftgenius-${now}.db`);
      await withShop(
        async (shop) => {
          await backUp(shop, file);
          console.log(`Backed up to ${file}\nThe shop has ${await describeContents(shop.db)}.`);
        },
        { writes: true },
      );
    });
}
