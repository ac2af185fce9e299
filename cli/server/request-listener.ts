import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { stampClientAddress } from "@/lib/platform/client-address";
import { logFault } from "@/lib/platform/log";
import type { Services } from "@/lib/services/services";
import { setSecurityHeaders } from "./security-headers";

type Routes = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** What every request goes through before its route: who is calling, the address's rate limit, headers and counts. */
export function requestListener(services: Services, routes: Routes, dev: boolean): RequestListener {
  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const pathname = request.url?.split("?")[0] ?? "/";
    const address = stampClientAddress(request, services.env);
    const wait = pathname === "/api/health" ? 0 : await services.limits.secondsToWait("address", address);
    if (wait > 0) {
      response.setHeader("retry-after", wait);
      return sendText(response, 429, `Too many requests from this address. Wait ${wait} seconds, then try again.`);
    }
    await setSecurityHeaders(response, pathname, services, dev);
    await routes(request, response);
  }

  return (request, response) => {
    response.on("finish", () => services.metrics.countResponse(response.statusCode));
    handle(request, response).catch((error: unknown) => {
      const reference = logFault(services.log, error, "request");
      if (response.headersSent) response.destroy();
      else sendText(response, 500, `Something went wrong (reference ${reference}). Try again in a moment.`);
    });
  };
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(text);
}
