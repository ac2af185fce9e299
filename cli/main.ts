import { readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { Command } from "commander";
import { errorMessage, isUserError } from "@/lib/contracts/errors";
import packageJson from "@/package.json";

/** Each file in `commands/` is the command of its name. Only the one that is asked for gets loaded, to start quickly. */
async function loadCommands(asked: string | undefined): Promise<Command[]> {
  const folder = path.join(import.meta.dirname, "commands");
  const files = readdirSync(folder).sort();
  const match = files.filter((file) => path.parse(file).name === asked);
  return Promise.all(
    (match.length > 0 ? match : files).map(async (file) => {
      const loaded = (await import(pathToFileURL(path.join(folder, file)).href)) as { command(): Command };
      return loaded.command();
    }),
  );
}

const program = new Command("giftgenius").description(packageJson.description).version(packageJson.version);
for (const command of await loadCommands(process.argv[2]))
  program.addCommand(command.showHelpAfterError("(add --help to see its use)"));

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  if (isUserError(error)) console.error(`${error.problem}\n${error.nextStep}`);
  else if (process.env.LOG_LEVEL === "debug") console.error(error);
  else console.error(`Unexpected fault: ${errorMessage(error)}\nRun again with LOG_LEVEL=debug to see where.`);
  process.exitCode = 1;
}
