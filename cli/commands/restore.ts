import path from "node:path";
import { Command } from "commander";
import { counted, describeContents } from "@/lib/services/backup/contents";
import { KEPT_DAYS } from "@/lib/services/backup/kept-copies";
import type { LostOrder } from "@/lib/services/backup/lost-orders";
import { restore } from "@/lib/services/backup/restore";
import { spareMemory } from "../spare-memory";
import { withShop } from "../with-shop";

export function command(): Command {
  return new Command("restore")
    .description("make the shop what a backup holds; with another DATABASE_URL, this moves it between databases")
    .argument("<file>", "a file that `giftgenius backup` wrote")
    .option("--replace", "restore over a shop that has a catalog or orders of its own")
    .hook("preAction", spareMemory)
    .action((file: string, { replace = false }: { replace?: boolean }) =>
      withShop(
        async (shop) => {
          const { erased, kept, lost } = await restore(shop, path.resolve(file), { replace });
          console.log(`Restored from ${path.resolve(file)}\nThe shop has ${await describeContents(shop.db)}.`);
          if (erased > 0)
            console.log(`Personal details that were erased since the backup stay erased: ${counted(erased, "order")}.`);
          if (lost.length > 0) console.log(describeLost(lost));
          if (kept)
            console.log(`The shop as it was is kept for ${KEPT_DAYS} days, and restoring it undoes this: ${kept}`);
        },
        { writes: true, mayBeNew: true },
      ),
    );
}

function describeLost(lost: readonly LostOrder[]): string {
  const lines = lost.map(({ number, status, statusInBackup }) =>
    statusInBackup === status
      ? `  ${number}  is still ${status}, without its later changes`
      : `  ${number}  was ${status}, is now ${statusInBackup ?? "missing"}`,
  );
  return [`The backup lacks all or part of ${counted(lost.length, "order")}:`, ...lines].join("\n");
}
