import { runCommand, spawnCommand } from "./command";
import { newShopVariables, scratchFile } from "./scratch";

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/**
 * The built `giftgenius serve`, with its pages and jobs, on a free port. It has the demo catalog unless the variables
 * name an existing shop. The caller stops it.
 */
export async function startServer(overrides: Record<string, string> = {}) {
  const variables = await newShopVariables({ PORT: "0", ...overrides });
  const { child, output, ended } = spawnCommand(["serve"], variables);
  process.on("exit", () => child.kill("SIGKILL"));

  const port = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const found = /Listening on port (\d+)/.exec(output.stdout)?.[1];
      if (found) resolve(found);
    });
    void ended.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
  });

  /** Runs another command on the same shop, which should succeed. */
  async function run(...args: string[]) {
    const result = await runCommand(args, variables);
    if (result.code !== 0) throw new Error(`giftgenius ${args.join(" ")} failed: ${result.stderr}`);
    return result;
  }

  return {
    url: `http://127.0.0.1:${port}`,
    pid: child.pid!,
    variables,
    output,
    run,
    importCsv: (...lines: string[]) => run("import", scratchFile("catalog.csv", lines.join("\n")), "--replace"),
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}
