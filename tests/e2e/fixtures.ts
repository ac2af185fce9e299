import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { startServer, type TestServer } from "../support/server";

export { expect };

interface Watch {
  /** Addresses off loopback that the page asked for. All are blocked; any left here at the end fail the test. */
  outsideRequests: string[];
  /** Likewise for errors in the console. A test that expects some takes them out. */
  consoleErrors: string[];
}

interface TestFixtures {
  watch: Watch;
  /** Starts a server of the test's own, for tests that change the catalog, the settings or the environment. */
  ownServer: typeof startServer;
}

const isLoopback = ({ hostname }: URL) => hostname === "localhost" || /^127(\.\d+){3}$/.test(hostname);

export const test = base.extend<TestFixtures, { demo: TestServer }>({
  /** The demo shop, shared by the tests that leave it as it is. */
  demo: [
    async ({}, provide) => {
      const server = await startServer();
      await provide(server);
      await server.stop();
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
      await context.route(
        (url) => !isLoopback(url),
        (route) => {
          watch.outsideRequests.push(route.request().url());
          return route.abort("blockedbyclient");
        },
      );
      context.on("weberror", (error) => watch.consoleErrors.push(error.error().message));
      context.on("console", (message) => {
        // The browser itself logs every blocked picture and every page that answers 4xx.
        const isOwn = !message.text().startsWith("Failed to load resource");
        if (message.type() === "error" && isOwn) watch.consoleErrors.push(message.text());
      });
      await provide(watch);
      expect(watch).toEqual({ outsideRequests: [], consoleErrors: [] });
    },
    { auto: true },
  ],
});

/** Fails on any serious or critical fault that axe finds in the page or its frames. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`)).toEqual([]);
}
