import { Command, InvalidArgumentError } from "commander";
import { country } from "@/lib/contracts/fields";
import { createServices } from "@/lib/services/services";
import type { Publisher } from "@/discovery/listing/plugin-files";
import { makeSubmission, writeSubmission } from "@/discovery/listing/submission";
import { commaList } from "../discovery/options";
import { withShop } from "../with-shop";

interface Options extends Publisher {
  out: string;
  offline?: boolean;
  strict?: boolean;
  json?: boolean;
}

export function command(): Command {
  return new Command("listing")
    .description("write the submission for ChatGPT's directory, and check it against the directory's rules")
    .option("--out <folder>", "where it goes", "listing")
    .option("--developer <name>", "the verified publisher, if not the shop's name")
    .option("--demo-recording <url>", "a recording of the app in use, for the review", httpsAddress)
    .option("--release-notes <text>", "what is new in this version")
    .option("--countries <codes>", "where it is offered, like US,CA; everywhere unless given", countries)
    .option("--offline", "load no product pictures from other servers")
    .option("--strict", "fail if there is a warning")
    .option("--json", "print JSON")
    .action(async ({ out, offline = false, strict, json, ...publisher }: Options) => {
      const submission = await withShop((shop) => makeSubmission(createServices(shop), publisher, { offline }), {
        mayBeNew: true,
      });
      const archive = writeSubmission(submission, out);
      const { warnings } = submission;
      if (strict && warnings.length > 0) process.exitCode = 1;
      if (json)
        return console.log(JSON.stringify({ archive, files: Object.keys(submission.files), warnings }, null, 2));

      console.log(`Wrote ${archive}, with its files beside it. All are within the directory's limits.\n`);
      for (const { problem, fix } of warnings) console.log(`Warning: ${problem}\n  ${fix}\n`);
      console.log(
        `${warnings.length > 0 ? "Once those are mended, run this again and upload" : "Upload"} it at platform.openai.com/plugins.`,
      );
    });
}

function httpsAddress(text: string): string {
  if (URL.parse(text)?.protocol === "https:") return text;
  throw new InvalidArgumentError("Give an address that begins with https://.");
}

function countries(text: string): string[] {
  const codes = country.array().safeParse(commaList(text)).data;
  if (!codes) throw new InvalidArgumentError("Give ISO alpha-2 codes, like US,CA.");
  return [...new Set(codes)];
}
