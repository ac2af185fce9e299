import { existsSync, writeFileSync } from "node:fs";
import { Command } from "commander";
import { UserError } from "@/lib/contracts/errors";
import { writingTo } from "@/discovery/files";
import { type GoldenSet, ownGoldenSet, readGoldenSet } from "@/discovery/golden/golden-set";
import { writeSheet } from "@/discovery/sheet";
import { withShop } from "../with-shop";
import { type CaseFilters, chosenCases, goldenOption, kindOption, languageOption } from "./options";

interface Options extends CaseFilters {
  golden?: string;
  out: string;
  force?: boolean;
}

export function promptsCommand(): Command {
  return new Command("prompts")
    .description("write a sheet for trying the golden set by hand in ChatGPT")
    .addOption(goldenOption())
    .option("--out <file>", 'a CSV file, or "-" to print it', "discovery-sheet.csv")
    .option("--force", "replace that file")
    .addOption(languageOption())
    .addOption(kindOption())
    .action(async ({ golden: file, out, force, ...filters }: Options) => {
      const golden = file ? readGoldenSet(file) : await setOfThisShop();
      const cases = chosenCases(golden, filters);
      const sheet = writeSheet(golden, cases);
      if (out === "-") return void process.stdout.write(sheet);
      if (existsSync(out) && !force) {
        throw new UserError(`${out} exists, and may hold someone's answers.`, "Choose another --out, or add --force.");
      }
      writingTo(out, () => writeFileSync(out, sheet));
      console.log(
        [
          `Wrote ${cases.length} cases to ${out}. For each row, in a new chat with the app connected:`,
          "  1. Send each line of say_first, if there are any, and then the prompt.",
          '  2. Under tool, write the tool that the prompt led to, or "none".',
          "  3. If you like, paste its arguments, and write yes or no under widget.",
          `Rows with no tool are left out. Then: giftgenius discovery score ${out}${file ? ` --golden ${file}` : ""}`,
        ].join("\n"),
      );
    });
}

function setOfThisShop(): Promise<GoldenSet> {
  return withShop(async (shop) => ownGoldenSet((await shop.storefront()).name), { mayBeNew: true });
}
