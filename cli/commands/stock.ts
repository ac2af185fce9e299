import { Command } from "commander";
import { readHeldDown } from "@/lib/catalog/held-down";
import type { ShopContext } from "@/lib/catalog/storefront";
import { UserError } from "@/lib/contracts/errors";
import { quote } from "@/lib/contracts/text";
import { markRestocked } from "@/lib/stock/holds";
import { describeHeldDown } from "../import/held-down";
import { withShop } from "../with-shop";

export function command(): Command {
  return new Command("stock")
    .description("list the stock counts that are held down by fulfilled orders, or say that they are restocked")
    .option("--restocked [ids...]", "put the whole count of these gifts, or of all, on sale again")
    .action(({ restocked }: { restocked?: true | string[] }) =>
      withShop(
        async (shop) => {
          if (restocked) await restock(shop, restocked === true ? undefined : restocked);
          const counts = await readHeldDown(shop.db, await shop.storefront());
          console.log(describeHeldDown(counts).join("\n") || "No count is held down.");
        },
        { writes: restocked !== undefined },
      ),
    );
}

async function restock(shop: ShopContext, ids: string[] | undefined): Promise<void> {
  const heldDown = new Set((await readHeldDown(shop.db, await shop.storefront())).map(({ giftId }) => giftId));
  const unknown = ids?.find((id) => !heldDown.has(id));
  if (unknown !== undefined) {
    throw new UserError(`No count of ${quote(unknown)} is held down.`, "`giftgenius stock` lists those that are.");
  }
  const restocked = new Set(ids ?? heldDown);
  await markRestocked(shop.db, new Date(), [...restocked]);
  console.log(`Gifts restocked: ${restocked.size}.`);
}
