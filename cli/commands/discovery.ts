import { Command } from "commander";
import { lintCommand } from "../discovery/lint";
import { promptsCommand } from "../discovery/prompts";
import { runCommand } from "../discovery/run";
import { scoreCommand } from "../discovery/score";

export function command(): Command {
  const discovery = new Command("discovery").description(
    "check that a model picks the right tool, in this app or any other",
  );
  for (const step of [lintCommand(), runCommand(), promptsCommand(), scoreCommand()]) {
    discovery.addCommand(step.showHelpAfterError("(add --help to see its use)"));
  }
  return discovery;
}
