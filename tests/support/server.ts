import { runCommand, startCommand } from "./command";
import { ADMIN } from "./console";
import { copyShop, newShopVariables, scratchFile } from "./scratch";

export type TestServer = Awaited<ReturnType<typeof serve>>;

/** Most of a first start goes into importing the demo, so that is done once, and later servers get a copy. */
let demoShop: Promise<Record<string, string>> | undefined;

async function makeDemoShop() {
  const server = await serve({}, startCommand);
  await server.stop();
  return server.variables;
}

/**
 * The built `giftgenius serve`, with its pages and jobs, on a free port. It has the demo catalog unless the variables
 * name an existing shop. The caller stops it. Pass `spawnCommand` for a true first start, in a new process.
 */
export async function startServer(overrides: Record<string, string> = {}, start = startCommand) {
  const isCopied = start === startCommand && !("GIFTGENIUS_DATA" in overrides || "DATABASE_URL" in overrides);
  return serve({ ...(isCopied && (await copyShop(await (demoShop ??= makeDemoShop())))), ...overrides }, start);
}

async function serve(overrides: Record<string, string>, start: typeof startCommand) {
  // Without a password the server makes one, and hashing it is slow on purpose.
  const variables = await newShopVariables({ PORT: "0", ...(start === startCommand && ADMIN), ...overrides });
  const { child, output, printing, ended } = start(["serve"], variables);
  let running = true;
  void ended.then(() => (running = false));

  const port = await new Promise<string>((resolve, reject) => {
    printing.on("stdout", () => {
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

  function stop(signal: NodeJS.Signals = "SIGTERM") {
    // Afterwards the process may be another server.
    if (running) child.kill(signal);
    return ended;
  }

  return {
    url: `http://127.0.0.1:${port}`,
    pid: child.pid!,
    variables,
    output,
    run,
    importCsv: (...lines: string[]) => run("import", scratchFile("catalog.csv", lines.join("\n")), "--replace"),
    stop,
    /** Stops it whatever it is doing. If it goes by itself, its process is kept for the next server. */
    async close() {
      const impatience = setTimeout(() => stop("SIGKILL"), 10_000);
      await stop();
      clearTimeout(impatience);
    },
  };
}
