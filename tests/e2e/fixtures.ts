import { test as base, type ConsoleMessage, expect, type Request, type WebError } from "@playwright/test";
import { startServer, type TestServer } from "../support/server";

export { expectAccessible } from "./accessibility";
export { expect };

interface Watch {
  /** Addresses off loopback that the page asked for. The browser cannot reach them; any left here fail the test. */
  outsideRequests: string[];
  /** Likewise for errors in the console. A test that expects some takes them out. */
  consoleErrors: string[];
}

interface TestFixtures {
  watch: Watch;
  /** Starts a server of the test's own, for tests that change the catalog, the settings or the environment. */
  ownServer: typeof startServer;
}

const isOutside = ({ protocol, hostname }: URL) =>
  protocol.startsWith("http") && !["localhost", "127.0.0.1"].includes(hostname);

// Playwright starts new workers, and so new servers, for a file that adds a fixture of worker scope. Keep those here.
export const test = base.extend<TestFixtures, { demo: TestServer }>({
  /** The demo shop, shared by the tests that leave it as it is. */
  demo: [
    async ({}, provide) => {
      const server = await startServer();
      await provide(server);
      await server.close();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  ownServer: async ({}, provide) => {
    const servers: TestServer[] = [];
    await provide(async (variables) => {
      const server = await startServer(variables);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.close()));
  },

  watch: [
    async ({ context }, provide) => {
      const watch: Watch = { outsideRequests: [], consoleErrors: [] };
      const onRequest = (request: Request) => {
        if (isOutside(new URL(request.url()))) watch.outsideRequests.push(request.url());
      };
      const onError = (error: WebError) => watch.consoleErrors.push(error.error().message);
      const onConsole = (message: ConsoleMessage) => {
        // The browser itself logs every blocked picture and every page that answers 4xx.
        const isOwn = !message.text().startsWith("Failed to load resource");
        if (message.type() === "error" && isOwn) watch.consoleErrors.push(message.text());
      };
      context.on("request", onRequest).on("weberror", onError).on("console", onConsole);
      await provide(watch);
      context.off("request", onRequest).off("weberror", onError).off("console", onConsole);
      expect(watch).toEqual({ outsideRequests: [], consoleErrors: [] });
    },
    { auto: true },
  ],
});
