import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { errorCode, errorMessage, UserError } from "@/lib/contracts/errors";
import type { Environment } from "@/lib/platform/environment";
import { sendText } from "./request-listener";

/** Longer than the minute for which common proxies keep an idle connection, or they would reuse a closed one. */
const KEEP_ALIVE_MS = 65_000;
/** Long enough for a large catalog over a slow line. */
const REQUEST_TIMEOUT_MS = 30 * 60_000;
const DRAIN_MS = 20_000;

export interface HttpServer {
  server: Server;
  port: number;
  /** Until this is called, every request is told that the shop is starting. */
  open(listener: RequestListener): void;
  /** Takes no more requests, and waits for those under way. */
  close(): Promise<void>;
}

export async function listen({ PORT, HOST }: Environment): Promise<HttpServer> {
  let listener: RequestListener = (_request, response) => {
    response.setHeader("retry-after", 1);
    sendText(response, 503, "The shop is starting. Try again in a moment.");
  };
  const options = { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_TIMEOUT_MS };
  const server = createServer(options, (request, response) => listener(request, response));
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  try {
    await once(server.listen(PORT, HOST), "listening");
  } catch (error) {
    if (errorCode(error) === "EADDRINUSE") {
      throw new UserError(`Port ${PORT} is in use.`, "Stop the other program, or set PORT to a free one.");
    }
    throw new UserError(`Cannot listen on ${HOST}:${PORT} (${errorMessage(error)}).`, "Check HOST and PORT.");
  }
  return {
    server,
    port: (server.address() as AddressInfo).port,
    open(ready) {
      listener = ready;
    },
    close: () => drain(server, sockets),
  };
}

async function drain(server: Server, sockets: ReadonlySet<Socket>): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  const sweep = setInterval(() => {
    // A connection that is busy now would otherwise be kept alive after its answer.
    server.closeIdleConnections();
    // Browsers open connections ahead of need, and Node does not count those as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }, 50);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}
