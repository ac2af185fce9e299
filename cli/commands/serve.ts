import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { loadEnvironment } from "@/lib/platform/environment";
import { ensureAdminPassword } from "@/lib/services/admin/password";
import type { Services } from "@/lib/services/services";
import { startServer } from "../server/start-server";
import { nameDataFolder } from "../with-shop";

export function command(): Command {
  return new Command("serve")
    .description("serve the connector, the pages and the console")
    .option("--dev", "compile pages as they change (in a checkout)")
    .action(async ({ dev = false }: { dev?: boolean }) => {
      // On a machine with much memory, V8 lets garbage grow to several times what is in use before it collects.
      setFlagsFromString("--heap-growing-percent=15");
      const env = loadEnvironment();
      nameDataFolder(env);
      const { services, stop } = await startServer(env, dev);
      const stopAsked = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
      console.log(await welcome(services));

      await stopAsked;
      services.log.info("shutting down");
      await stop();
      // Next.js keeps timers of its own.
      process.exit(0);
    });
}

async function welcome(services: Services): Promise<string> {
  const { name, origin, catalog } = await services.storefront();
  const password = await ensureAdminPassword(services);
  return [
    `\n${name} is ready${catalog?.isDemo ? ", with the demo catalog" : ""}.`,
    `  Preview    ${origin}/`,
    `  Connector  ${origin}/mcp`,
    `  Admin      ${origin}/admin`,
    ...(password ? [`  Password   ${password}  (shown only this once; "giftgenius password" makes a new one)`] : []),
    `Listening on port ${services.env.PORT} of ${services.env.HOST}. Ctrl+C stops it.\n`,
  ].join("\n");
}
