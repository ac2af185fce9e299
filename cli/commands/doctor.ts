import { Command } from "commander";
import { openShop } from "@/lib/catalog/storefront";
import { isUserError } from "@/lib/contracts/errors";
import { loadEnvironment } from "@/lib/platform/environment";
import { openPlatform } from "@/lib/platform/platform";
import { checkConnector } from "../doctor/connector-check";
import { fault, type Finding, ok } from "../doctor/finding";
import { checkCatalog, checkCheckout, checkDatabase, checkMail } from "../doctor/shop-checks";

const MARKS = { ok: "✓", warning: "!", fault: "✗" };

export function command(): Command {
  return new Command("doctor")
    .description("check the settings, database, catalog, checkout, mail and public connector address")
    .action(async () => {
      const env = await opened("Settings", loadEnvironment);
      if (!env) return;
      report("Settings", ok("The environment is valid."));

      const platform = await opened("Database", () => openPlatform(env));
      if (platform) {
        const shop = openShop(platform);
        report("Database", await checkDatabase(shop));
        report("Catalog", await checkCatalog(shop));
        report("Checkout", await checkCheckout(shop));
        report("Mail", await checkMail(shop));
        await shop.db.$disconnect();
      }
      report("Connector", await checkConnector(env));
    });
}

function report(subject: string, { level, says, fix }: Finding): void {
  console.log(`${MARKS[level]} ${subject.padEnd(10)} ${says}${fix ? `\n${" ".repeat(13)}${fix}` : ""}`);
  if (level === "fault") process.exitCode = 1;
}

/** What later checks need, or undefined once its fault is reported. */
async function opened<Value>(subject: string, open: () => Value | Promise<Value>): Promise<Value | undefined> {
  try {
    return await open();
  } catch (error) {
    if (!isUserError(error)) throw error;
    report(subject, fault(error.problem, error.nextStep));
    return undefined;
  }
}
