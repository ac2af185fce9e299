import { Command } from "commander";
import type { EraseOptions } from "@/lib/orders/erase";
import { counted } from "@/lib/services/backup/contents";
import { eraseEverywhere } from "@/lib/services/backup/kept-copies";
import { withShop } from "../with-shop";

export function command(): Command {
  return new Command("erase")
    .description("erase a person's names, addresses, messages and mail from their orders; amounts stay")
    .argument("<who>", "the e-mail address of a buyer or recipient, or an order's number")
    .option("--parcel <number>", "with an order's number: only the recipient of this parcel", Number)
    .option("--dry-run", "only list the orders")
    .option("--force", "erase even an order that is still to be paid or delivered")
    .action((who: string, options: EraseOptions) =>
      withShop(
        async (shop) => {
          const numbers = await eraseEverywhere(shop, who, options);
          console.log(`Found in ${numbers.length} of ${counted(await shop.db.order.count(), "order")}.`);
          if (numbers.length === 0) console.log("No order names that address, so there is nothing to erase.");
          else
            console.log(`${options.dryRun ? "Would erase" : "Erased"} the personal details of ${numbers.join(", ")}.`);
        },
        { writes: !options.dryRun },
      ),
    );
}
