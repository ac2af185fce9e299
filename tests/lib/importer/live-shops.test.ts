import type { IncomingHttpHeaders } from "node:http";
import { describe, expect, test } from "vitest";
import { findGifts } from "@/lib/catalog/find-gifts";
import { importCatalog } from "@/lib/importer/import-catalog";
import { planHandOff } from "@/lib/payments/cart-links";
import { holdStock } from "@/lib/stock/holds";
import { sample } from "./fixtures";
import { type Route, shopify, startSite } from "./shop-servers";
import { dryRun, emptyShop, imported, problemsIn, refusalFrom } from "./support";

describe("WooCommerce", () => {
  const prices = { price: "2000", regular_price: "2500", currency_code: "EUR", currency_minor_unit: 2 };
  const item = (id: number, more: object, maximum = 9999) => ({
    id,
    name: `Item ${id}`,
    type: "simple",
    prices,
    is_in_stock: true,
    add_to_cart: { minimum: 1, maximum },
    ...more,
  });
  const terms = (...names: string[]) => names.map((name) => ({ name, slug: name.toLowerCase().replace(" ", "-") }));
  const variable = (sizes: [id: number, size: string | null][]) => ({
    type: "variable",
    attributes: [{ name: "Size", taxonomy: "pa_size", has_variations: true, terms: terms("Small", "Extra large") }],
    variations: sizes.map(([id, value]) => ({ id, attributes: [{ name: "Size", value }] })),
  });
  const shown = [
    item(1, { sold_individually: true }, 1),
    item(2, variable([[21, null]])),
    item(
      3,
      variable([
        [31, "small"],
        [32, "extra-large"],
      ]),
      3,
    ),
  ];
  const hidden = [item(4, {})];
  const variations = [item(21, {}), item(31, {}, 3), item(32, {}, 3)];

  /** With plain permalinks, so that only `rest_route` leads to the Store API. */
  const storeApi: Route = ({ searchParams: query }, response) => {
    if (query.get("rest_route") !== "/wc/store/v1/products") return false;
    const byVisibility = { hidden, visible: shown }[query.get("catalog_visibility") ?? ""] ?? [...shown, ...hidden];
    return response
      .writeHead(200, { "X-WP-TotalPages": 1 })
      .end(JSON.stringify(query.get("type") === "variation" ? variations : byVisibility));
  };
  async function liveShop() {
    const [site, shop] = [await startSite(storeApi), await emptyShop()];
    await importCatalog(shop.shop, site.url);
    return { ...shop, url: site.url, gifts: await shop.stored() };
  }

  test("a hidden product stays hidden, and one that is sold individually is limited to one", async () => {
    expect((await liveShop()).gifts).toMatchObject({
      1: { status: "live", maxQuantity: 1, variants: [{ stock: "unknown", price: 2000n, wasPrice: 2500n }] },
      4: { status: "hidden" },
    });
  });

  test('"Any size" becomes each size, which the cart link names, and links work with plain permalinks', async () => {
    const { gifts, url } = await liveShop();
    expect(gifts[2]!.variants.map(({ options }) => options)).toEqual([{ Size: "Small" }, { Size: "Extra large" }]);
    const linksFor = (...shopIds: (string | null)[]) =>
      planHandOff({
        shopUrl: url,
        platform: "woocommerce",
        number: "1",
        lines: shopIds.map((shopId) => ({ giftId: "2", shopId, quantity: 1, url: null, needsChoice: true })),
      })!.links;
    const { shopId } = gifts[2]!.variants[1]!;
    expect(linksFor(shopId)[0]).toContain("/?add-to-cart=21&attribute_pa_size=extra-large&quantity=1");
    expect(linksFor("1", "31")[0]).toContain("/?checkout-link=true&products=1:1,31:1");
    expect(linksFor("1", shopId)).toHaveLength(2);
  });

  test("variations sell their parent's stock between them, in any mix, and no more", async () => {
    const { shop, gifts } = await liveShop();
    const hold = (order: string, ...quantities: number[]) =>
      holdStock(
        shop.db,
        order,
        quantities.map((quantity, n) => ({
          ...gifts[3]!.variants[n]!,
          giftId: "3",
          variantId: gifts[3]!.variants[n]!.id,
          quantity,
        })),
      );
    expect(await hold("too-many", 2, 2)).toMatchObject([{ variantId: "32", left: 1 }]);
    expect(await hold("enough", 1, 1)).toEqual([]);
    expect((await findGifts(shop.db, await shop.storefront(), ["3"])).get("3")!.variants).toMatchObject([
      { unitsLeft: 1 },
      { unitsLeft: 1 },
    ]);
  });

  test("in a CSV, an open size is offered too, without an id that the cart would turn down", async () => {
    const { gifts } = await imported(
      [
        "ID,Type,Name,Regular price,Parent,Sold individually?,Attribute 1 name,Attribute 1 value(s)",
        '1,variable,Tee,,,1,Size,"S, L"',
        "2,variation,Tee,20,id:1,0,Size,",
      ],
      { currency: "EUR" },
    );
    expect(gifts[1]).toMatchObject({
      maxQuantity: 1,
      variants: ["S", "L"].map((Size) => ({ options: { Size }, shopId: null })),
    });
  });
});

describe("Shopify", () => {
  const signature = (expires: number) => ({
    SHOPIFY_SIGNATURE: "sig1=:abc=:",
    SHOPIFY_SIGNATURE_INPUT: `sig1=("@authority");expires=${expires}`,
  });
  const unlessSigned: Route = (_, response, { headers }) =>
    !(headers.signature && headers["signature-input"] && headers["signature-agent"] === '"https://shopify.com"') &&
    response.writeHead(429, { "retry-after": "600" }).end();

  test("a shop that limits unsigned readers is read with the merchant's signature, and says so without one", async () => {
    const { url } = await startSite(unlessSigned, shopify({ count: 2, price: "5" }));
    expect((await importCatalog((await emptyShop(signature(9e9))).shop, url)).changes.live).toBe(2);
    expect((await refusalFrom(importCatalog((await emptyShop(signature(1))).shop, url))).message).toContain(
      "SHOPIFY_SIGNATURE",
    );
  });

  test("the signature does not follow a redirect to another host", async () => {
    const seen: IncomingHttpHeaders[] = [];
    const other = await startSite(
      (_url, _response, { headers }) => void seen.push(headers),
      shopify({ count: 1, price: "5" }),
    );
    const { url } = await startSite(({ pathname, search }, response) =>
      response.writeHead(302, { location: other.url + pathname + search }).end(),
    );
    await importCatalog((await emptyShop(signature(9e9))).shop, url, { dryRun: true });
    expect(seen.map((headers) => headers.signature)).toEqual([undefined, undefined, undefined]);
  });

  test("the products of its hundred pages are imported, with word of the limit, and retire no others unasked", async () => {
    const { url } = await startSite(({ pathname, searchParams }, response) => {
      const id = Number(searchParams.get("page"));
      const products = [{ id, handle: `g${id}`, title: `Gift ${id}`, body_html: "", variants: [{ id, price: "5" }] }];
      return (
        pathname === "/products.json" && response.writeHead(id > 100 ? 400 : 200).end(JSON.stringify({ products }))
      );
    });
    const { shop, load } = await emptyShop();
    await load(["id,title,price,currency", "g1,A,5,USD", "g2,B,5,USD", "unlisted,C,5,USD"]);
    const report = await importCatalog(shop, url, { currency: "USD", dryRun: true });
    expect(report).toMatchObject({
      changes: { live: 100 },
      problems: [{ code: "list_capped" }],
      blockedBy: { code: "replace_needed" },
    });
  });

  test("an export that tracks stock but has no quantities is reported, once", async () => {
    const file = ["Handle,Title,Variant Price,Variant Inventory Tracker", "a,A,5,shopify", "b,B,5,shopify"];
    expect(problemsIn(await dryRun(file, { currency: "USD" }))).toEqual(["0 no_quantities"]);
  });

  test("a CSV gets its variants' ids from the shop's address, and is imported without them if that fails", async () => {
    const variants = [
      ["M", 42],
      ["S", 41],
    ].map(([option1, id]) => ({ id, option1, option2: "Sand", price: "1" }));
    const products = [{ id: 1, handle: "linen-apron", body_html: "", options: ["Size", "Colour"], variants }];
    const open = await startSite(
      ({ pathname }, response) => pathname === "/products.json" && response.end(JSON.stringify({ products })),
    );
    const { gifts } = await imported(sample("shopify.csv"), { currency: "USD", shopUrl: open.url });
    expect(gifts["linen-apron"]!.variants).toMatchObject([
      { id: "s-sand", shopId: "41", price: 3950n },
      { shopId: "42" },
      { shopId: null },
    ]);
    const closed = await startSite();
    expect(problemsIn(await dryRun(sample("shopify.csv"), { currency: "USD", shopUrl: closed.url }))).toContain(
      "0 no_cart_ids",
    );
  });
});
