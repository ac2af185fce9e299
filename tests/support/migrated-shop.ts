import { openDatabase } from "@/lib/platform/database/database";
import { parseEnvironment } from "@/lib/platform/environment";
import { copyShop, newShopVariables } from "./scratch";

let template: Promise<Record<string, string>> | undefined;

async function makeTemplate() {
  const variables = await newShopVariables();
  await (await openDatabase(parseEnvironment(variables))).$disconnect();
  return variables;
}

/** As `newShopVariables`, with a copy of a database that has had its migrations. */
export async function migratedShopVariables(overrides: Record<string, string> = {}) {
  if ("GIFTGENIUS_DATA" in overrides || "DATABASE_URL" in overrides) return newShopVariables(overrides);
  return newShopVariables({ ...(await copyShop(await (template ??= makeTemplate()))), ...overrides });
}
