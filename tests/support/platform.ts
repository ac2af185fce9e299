import { onTestFinished } from "vitest";
import { parseEnvironment } from "@/lib/platform/environment";
import { openPlatform } from "@/lib/platform/platform";
import { newShopVariables } from "./scratch";

/** A migrated database with no catalog, closed when the test ends. The same variables open the same one again. */
export async function openTestPlatform(overrides: Record<string, string> = {}) {
  const variables = await newShopVariables(overrides);
  const platform = await openPlatform(parseEnvironment(variables));
  onTestFinished(() => platform.db.$disconnect());
  return { ...platform, variables };
}
