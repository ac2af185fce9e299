import { Command, InvalidArgumentError } from "commander";
import { ownGoldenSet, readGoldenSet } from "@/discovery/golden/golden-set";
import { judgeFile, scoreOf } from "@/discovery/score/score";
import { scoreText } from "@/discovery/score/score-text";
import { goldenOption } from "./options";

interface Options {
  golden?: string;
  baseline?: string;
  threshold: number;
  json?: boolean;
}

export function scoreCommand(): Command {
  return new Command("score")
    .description("give precision, recall, argument accuracy and confusions for a run or a filled sheet")
    .argument("[file]", "from discovery run or discovery prompts", "discovery-run.jsonl")
    .addOption(goldenOption())
    .option("--baseline <file>", "an earlier run, sheet or JSON score, to show the change since")
    .option(
      "--threshold <share>",
      "fail if precision, recall or argument accuracy is below it, like 0.9 or 90%",
      share,
      0.8,
    )
    .option("--json", "print JSON")
    .action((file: string, options: Options) => {
      const golden = options.golden ? readGoldenSet(options.golden) : ownGoldenSet();
      const baseline = options.baseline ? judgeFile(options.baseline, golden) : undefined;
      const score = scoreOf(judgeFile(file, golden), golden, options.threshold, baseline);
      console.log(options.json ? JSON.stringify(score, null, 2) : scoreText(score));
      if (score.below.length > 0) process.exitCode = 1;
    });
}

function share(text: string): number {
  const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(text) ?? [];
  const value = Number(digits) / (percent ? 100 : 1);
  if (value <= 1) return value;
  throw new InvalidArgumentError("Give a share from 0 to 1, like 0.9, or a percentage, like 90%.");
}
