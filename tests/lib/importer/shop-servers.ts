import type { IncomingMessage, ServerResponse } from "node:http";
import { onTestFinished } from "vitest";
import { serveOnLoopback } from "@/tests/support/loopback";

/** Answers a request and says so, or leaves it to the next. */
export type Route = (url: URL, response: ServerResponse, request: IncomingMessage) => unknown;

/** A site on loopback for the length of one test. What no route answers is its home page, or not found. */
export async function startSite(...routes: Route[]) {
  const requests: { path: string; at: number }[] = [];
  const server = await serveOnLoopback((request, response) => {
    const url = new URL(request.url!, "http://localhost");
    requests.push({ path: request.url!, at: Date.now() });
    if (routes.some((route) => route(url, response, request))) return;
    response.writeHead(url.pathname === "/" ? 200 : 404).end("<!doctype html><html><body>A shop</body></html>");
  });
  onTestFinished(server.close);
  return { url: server.url, requests };
}

function pageOf<Item>(items: Item[], url: URL, sizeParameter: string, usual: number, most: number) {
  const size = Math.min(Number(url.searchParams.get(sizeParameter) ?? usual), most);
  const page = Number(url.searchParams.get("page") ?? 1);
  return { items: items.slice((page - 1) * size, page * size), pages: Math.ceil(items.length / size) };
}

/** Shopify's products.json and cart.js. The test may change `stock` between requests. */
export function shopify(stock: { count: number; price: string }): Route {
  return (url, response) => {
    if (url.pathname === "/cart.js") return response.end(JSON.stringify({ currency: "CAD", items: [] }));
    if (url.pathname !== "/products.json") return false;
    const products = Array.from({ length: stock.count }, (_, n) => ({
      id: n + 1,
      handle: `gift-${n}`,
      title: `Gift ${n}`,
      body_html: "",
      variants: [{ id: 1000 + n, option1: "Default Title", price: stock.price, available: true }],
    }));
    return response.end(JSON.stringify({ products: pageOf(products, url, "limit", 30, 250).items }));
  };
}

/** The Store API of a site in a folder, with variable products that have two sizes each. */
export function woocommerce(
  count: number,
  isEndpoint = (url: URL) => url.pathname === "/store/wp-json/wc/store/v1/products",
): Route {
  const prices = (price: string) => ({ price, currency_code: "EUR", currency_minor_unit: 2 });
  const products = Array.from({ length: count }, (_, n) => ({
    id: (n + 1) * 10,
    name: `Shirt ${n}`,
    type: "variable",
    prices: { ...prices("1000"), price_range: { min_amount: "1000", max_amount: "1250" } },
    variations: ["S", "L"].map((value, size) => ({
      id: (n + 1) * 10 + size + 1,
      attributes: [{ name: "Size", value }],
    })),
  }));
  const variations = products.flatMap(({ id: parent, variations }) =>
    variations.map(({ id }, size) => ({ id, parent, type: "variation", prices: prices(size ? "1250" : "1000") })),
  );
  return (url, response) => {
    if (!isEndpoint(url)) return false;
    const all: object[] = url.searchParams.get("type") === "variation" ? variations : products;
    const { items, pages } = pageOf(all, url, "per_page", 10, 100);
    return response.writeHead(200, { "X-WP-Total": all.length, "X-WP-TotalPages": pages }).end(JSON.stringify(items));
  };
}
