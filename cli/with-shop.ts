import { openShop, type ShopContext } from "@/lib/catalog/storefront";
import { type Environment, loadEnvironment } from "@/lib/platform/environment";
import { openPlatform } from "@/lib/platform/platform";

/** Opens the shop as every command does, and closes it when the work ends. */
export async function withShop<Value>(
  work: (shop: ShopContext) => Promise<Value>,
  { writes = false }: { writes?: boolean } = {},
): Promise<Value> {
  const env = loadEnvironment();
  if (writes) nameDataFolder(env);
  const shop = openShop(await openPlatform(env));
  try {
    return await work(shop);
  } finally {
    await shop.db.$disconnect();
  }
}

/** So that nobody changes one shop while serving another. */
export function nameDataFolder({ dataFolder, database }: Environment): void {
  console.error(
    `Data folder: ${dataFolder}${database.provider === "postgresql" ? " (the shop is in PostgreSQL)" : ""}`,
  );
}
