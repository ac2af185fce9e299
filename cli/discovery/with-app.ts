import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { createServices } from "@/lib/services/services";
import { type AppView, readApp } from "@/discovery/app-view";
import { connectInProcess, connectTo } from "@/discovery/connection";
import { manifestOf } from "@/mcp/manifest";
import { withShop } from "../with-shop";

export interface OpenApp {
  app: AppView;
  client: Client;
  /** Known only for the shop in our own data folder. */
  listing?: string;
}

/** The app at that address, or else this shop, with no server running. Another's app needs no data folder. */
export async function withApp<Value>(
  url: string | undefined,
  headers: Record<string, string> | undefined,
  work: (open: OpenApp) => Promise<Value>,
): Promise<Value> {
  async function through(client: Client, listing?: string): Promise<Value> {
    try {
      return await work({ app: await readApp(client), client, listing });
    } finally {
      await client.close();
    }
  }
  if (url !== undefined) return through(await connectTo(url, headers));
  return withShop(
    async (shop) =>
      through(await connectInProcess(createServices(shop)), manifestOf(await shop.storefront()).longDescription),
    { mayBeNew: true },
  );
}
