import { Command } from "commander";
import { isUserError, UserError } from "@/lib/contracts/errors";
import { createModel, type ModelSettings } from "@/lib/model/client";
import { loadEnvironment } from "@/lib/platform/environment";
import { NO_TOOL } from "@/discovery/golden/golden-set";
import { goldenSetFor } from "@/discovery/inputs";
import { openResults } from "@/discovery/run/results-file";
import { fingerprintOf, type Progress, runCases } from "@/discovery/run/run-cases";
import {
  type CaseFilters,
  chosenCases,
  goldenOption,
  headerOption,
  kindOption,
  languageOption,
  wholeNumber,
} from "./options";
import { type OpenApp, withApp } from "./with-app";

interface Options extends CaseFilters {
  golden?: string;
  model?: string;
  baseUrl?: string;
  out: string;
  concurrency: number;
  retries: number;
  timeout: number;
  restart?: boolean;
  header?: Record<string, string>;
}

export function runCommand(): Command {
  return new Command("run")
    .description("put the golden set to a model, with the app's live tools; the same command resumes a stopped run")
    .argument("[url]", "an MCP server's address; without one, this shop")
    .addOption(goldenOption())
    .option("--model <name>", "in place of OPENAI_MODEL")
    .option("--base-url <url>", "any Chat Completions server, in place of OPENAI_BASE_URL")
    .option("--out <file>", "where the answers go", "discovery-run.jsonl")
    .option("--restart", "replace the answers in that file")
    .addOption(languageOption())
    .addOption(kindOption())
    .option("--concurrency <count>", "cases asked at once", wholeNumber(1, 64), 4)
    .option("--retries <count>", "further attempts at a request that fails", wholeNumber(0, 20), 4)
    .option("--timeout <seconds>", "for each attempt", wholeNumber(1, 3600), 120)
    .addOption(headerOption())
    .action((url: string | undefined, options: Options) => {
      const settings = modelSettings(options);
      return withApp(url, options.header, (open) => run(open, settings, options));
    });
}

function modelSettings(options: Options): ModelSettings {
  const env = loadEnvironment();
  const { model = env.OPENAI_MODEL, baseUrl = env.OPENAI_BASE_URL, retries, timeout } = options;
  if (!model) throw new UserError("No model is named.", "Give --model, or set OPENAI_MODEL.");
  if (baseUrl !== undefined && !/^https?:$/.test(URL.parse(baseUrl)?.protocol ?? "")) {
    throw new UserError("--base-url is not a web address.", "Give one like http://127.0.0.1:11434/v1.");
  }
  // A model on one's own machine takes any key.
  const apiKey = env.OPENAI_API_KEY ?? (baseUrl && "none");
  if (!apiKey)
    throw new UserError("There is no key for the model.", "Set OPENAI_API_KEY, or give --base-url for a local model.");
  return { apiKey, model, baseUrl, retries, timeoutMs: timeout * 1000 };
}

async function run({ app, client }: OpenApp, settings: ModelSettings, options: Options): Promise<void> {
  const golden = goldenSetFor(app, options.golden);
  if (!golden)
    throw new UserError(
      `${app.name} needs a golden set of its own.`,
      "Give it with --golden FILE; see docs/discovery.md.",
    );
  const { out, concurrency, restart = false } = options;
  const cases = chosenCases(golden, options);
  const header = { app: app.name, model: settings.model, fingerprint: fingerprintOf({ app, golden }) };
  const results = openResults(out, header, { restart });
  if (results.answered.size > 0) console.error(`Resuming: ${out} has ${results.answered.size} answers.`);

  function onProgress({ id, done, outcome }: Progress): void {
    const what = isUserError(outcome)
      ? `failed. ${outcome.problem}`
      : outcome.calls.map(({ tool }) => tool).join(", ") || NO_TOOL;
    console.error(`[${done}/${cases.length}] ${id}: ${what}`);
  }
  const trial = { app, client, golden, model: createModel(settings) };
  const { done, failure } = await runCases(trial, { cases, results, concurrency, onProgress });
  const summary = `${done} of ${cases.length} cases are answered in ${out}.`;
  if (failure)
    throw new UserError(`${summary} ${failure.problem}`, `${failure.nextStep} The same command then resumes.`);
  console.log(
    `${summary}\nNext: giftgenius discovery score ${out}${options.golden ? ` --golden ${options.golden}` : ""}`,
  );
}
