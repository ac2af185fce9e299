import { type Environment, servedOn } from "@/lib/platform/environment";
import { startJobs } from "@/lib/platform/jobs";
import { type Logger, logFault } from "@/lib/platform/log";
import { openPlatform } from "@/lib/platform/platform";
import { ensureCatalog } from "@/lib/services/demo";
import { backgroundJobs } from "@/lib/services/jobs";
import { provideServices } from "@/lib/services/registry";
import { createServices, type Services } from "@/lib/services/services";
import { type HttpServer, listen } from "./http-server";
import { requestListener } from "./request-listener";

export interface RunningServer {
  services: Services;
  stop(): Promise<void>;
}

/** Builds the services once, hands them to Next.js's routes, and runs the background jobs. */
export async function startServer(env: Environment, dev: boolean): Promise<RunningServer> {
  const http = await listen(env);
  try {
    return await serveOn(http, servedOn(env, http.port), dev);
  } catch (error) {
    await http.close();
    throw error;
  }
}

async function serveOn(http: HttpServer, env: Environment, dev: boolean): Promise<RunningServer> {
  const services = createServices(await openPlatform(env));
  provideServices(services);
  services.metrics.watchProcess();
  await ensureCatalog(services);

  // React and Next.js choose their build by NODE_ENV as they load.
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  const { default: next } = await import("next");
  const pages = next({
    dir: env.packageRoot,
    dev,
    webpack: true,
    httpServer: http.server,
    port: http.port,
    quiet: !dev,
  });
  await Promise.all([pages.prepare(), services.recommender.warmUp()]);

  if (!dev) logPrintedErrors(services.log);
  http.open(requestListener(services, pages.getRequestHandler(), dev));
  const stopJobs = startJobs(services, backgroundJobs(services));
  return {
    services,
    async stop() {
      if (dev) http.server.closeAllConnections();
      else await http.close();
      await stopJobs();
      await services.insights.flush().catch((error: unknown) => logFault(services.log, error, "flush-insights"));
      await services.db.$disconnect();
    },
  };
}

/** Next.js prints a page's fault itself, whole. Through our log it is JSON, with no address or token in it. */
function logPrintedErrors(log: Logger): void {
  console.error = (...parts: unknown[]): void => {
    const error = parts.find((part) => part instanceof Error);
    if (error) logFault(log, error, "page");
    else log.warn({ err: parts.join(" ").replaceAll("\n", " ") }, "printed by a library");
  };
}
