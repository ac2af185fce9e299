import { existsSync } from "node:fs";
import { openShop, type ShopContext } from "@/lib/catalog/storefront";
import { UserError } from "@/lib/contracts/errors";
import { type Environment, loadEnvironment } from "@/lib/platform/environment";
import { openPlatform } from "@/lib/platform/platform";

interface Use {
  writes?: boolean;
  /** The command makes sense before there is a shop. Any other would succeed at nothing in a mistyped folder. */
  mayBeNew?: boolean;
}

/** Opens the shop as every command does, and closes it when the work ends. */
export async function withShop<Value>(
  work: (shop: ShopContext) => Promise<Value>,
  { writes = false, mayBeNew = false }: Use = {},
): Promise<Value> {
  const env = loadEnvironment();
  if (!mayBeNew && env.database.provider === "sqlite" && !existsSync(env.database.file)) throw noShop(env);
  if (writes) nameDataFolder(env);
  const shop = openShop(await openPlatform(env));
  try {
    if (await isEmpty(shop)) {
      if (!mayBeNew) throw noShop(env);
      if (writes) console.error("There was no shop there, so this is a new one.");
    }
    return await work(shop);
  } finally {
    await shop.db.$disconnect();
  }
}

async function isEmpty({ db }: ShopContext): Promise<boolean> {
  return (await db.catalogVersion.count()) + (await db.setting.count()) + (await db.adminAccess.count()) === 0;
}

function noShop({ database }: Environment): UserError {
  return new UserError(
    `There is no shop in ${database.provider === "sqlite" ? database.file : "that PostgreSQL database"}, so nothing was done.`,
    "Check GIFTGENIUS_DATA, DATABASE_URL and the folder that you run this in. `giftgenius serve` or `import` makes a new shop.",
  );
}

/** So that nobody changes one shop while serving another. */
export function nameDataFolder({ dataFolder, database }: Environment): void {
  console.error(
    `Data folder: ${dataFolder}${database.provider === "postgresql" ? " (the shop is in PostgreSQL)" : ""}`,
  );
}
