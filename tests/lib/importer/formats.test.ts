import { describe, expect, test } from "vitest";
import { SAMPLES, sample, sampleRows } from "./fixtures";
import { csvOf, dryRun, imported, pricesIn, problemsIn, refusalFrom } from "./support";

const importSample = (name: string) => imported(sample(name), SAMPLES[name]);

describe("Shopify", () => {
  test("a product's rows become one gift with its variants, pictures and link", async () => {
    const { report, gifts } = await importSample("shopify.csv");
    expect(report).toMatchObject({ format: "shopify-csv", counts: { products: 4, variants: 6, hidden: 1 } });
    expect(gifts["linen-apron"]).toMatchObject({
      title: "Café linen apron",
      description: "Stone-washed & soft.\nTwo pockets",
      category: "Apron",
      tags: ["cooking", "linen", "Home & Garden", "Kitchen", "Aprons"],
      url: "https://shop.example/products/linen-apron",
      images: ["https://cdn.example/apron.jpg", "https://cdn.example/apron-2.jpg", "https://cdn.example/apron-3.jpg"],
      variants: [
        { id: "s-sand", sku: "0041", options: { Size: "S", Colour: "Sand" }, price: 3950n, stock: 4, image: null },
        { id: "m-sand", price: 4200n, stock: 0, image: "https://cdn.example/apron-m.jpg" },
        { id: "l-sand", stock: "unlimited" },
      ],
    });
    expect(gifts["bread-course"]).toMatchObject({ delivery: "digital", variants: [{ stock: "unlimited" }] });
    expect(gifts["bread-course"]!.variants[0]!.options).toEqual({});
    expect(gifts["winter-mug"]).toMatchObject({ status: "hidden", variants: [{ stock: "unknown" }] });
    expect(gifts["gift-wrap"]!.status).toBe("held_back");
    expect(problemsIn(report)).toEqual(["8 zero_price"]);
  });

  test("the new headers work, even without handles", async () => {
    const report = await dryRun(
      [
        "Title,URL handle,Published on online store,Option1 name,Option1 value,Price,Inventory tracker,Inventory quantity,Continue selling when out of stock",
        "Tee,,TRUE,Size,S,20,shopify,0,DENY",
        ",,,,M,22,shopify,0,CONTINUE",
        "Cap,,FALSE,,,9,,,",
      ],
      { currency: "USD" },
    );
    expect(report.gifts).toMatchObject([
      { id: "tee", live: true, variants: [{ available: false }, { available: true }] },
      { id: "cap", live: false },
    ]);
  });

  test("--map chooses a market's price", async () => {
    const report = await dryRun(sample("shopify.csv"), { currency: "SEK", map: { price: "price / sweden" } });
    expect(pricesIn(report)["Café linen apron"]).toEqual([449, null, null]);
  });

  test("products.json keeps the ids that cart links need, digit for digit", async () => {
    const { report, gifts } = await importSample("shopify.json");
    expect(report.format).toBe("shopify-json");
    expect(gifts["tea-set"]).toMatchObject({
      images: ["https://cdn.example/set.jpg"],
      variants: [
        { shopId: "9007199254740995", options: { Glaze: "Moss" }, price: 6400n, stock: "unknown" },
        { shopId: "502", price: 6850n, stock: 0, image: "https://cdn.example/ash.jpg" },
      ],
    });
    expect(gifts["gift-card"]!.delivery).toBe("digital");
  });

  test("the Admin API's shape brings counts and drafts, as a list, a single product or lines", async () => {
    const variant = {
      id: 1,
      option1: "Default Title",
      price: "5.00",
      inventory_management: "shopify",
      inventory_quantity: 3,
    };
    const pen = { handle: "pen", title: "Pen", body_html: "", status: "active", tags: "a, b", variants: [variant] };
    const draft = { ...pen, handle: "ink", status: "draft" };
    const { gifts } = await imported(JSON.stringify([pen, draft]), { currency: "USD" });
    expect(gifts).toMatchObject({ pen: { tags: ["a", "b"], variants: [{ stock: 3 }] }, ink: { status: "hidden" } });
    expect((await dryRun(JSON.stringify({ product: pen }), { currency: "USD" })).gifts).toMatchObject([{ id: "pen" }]);
    expect((await dryRun([JSON.stringify(pen), JSON.stringify(draft)], { currency: "USD" })).gifts).toHaveLength(2);
  });
});

describe("WooCommerce", () => {
  test("variations find their parent, and a sale holds only between its dates", async () => {
    const { report, gifts } = await importSample("woocommerce.csv");
    expect(report).toMatchObject({ format: "woocommerce-csv", counts: { products: 5, variants: 7, hidden: 1 } });
    expect(gifts["10"]).toMatchObject({
      description: "Warm.\nKnitted from the wool of our flock.\nWash cold.",
      category: "Socks",
      tags: ["wool", "soft, warm", "Clothing", "Winter"],
      url: "https://shop.example/?p=10",
      variants: [
        { shopId: "31", options: { Size: "Large" }, price: 1650n, stock: 7 },
        { shopId: "30", options: { Size: "Small" }, price: 1200n, stock: 0 },
      ],
    });
    expect(gifts["11"]!.variants).toMatchObject([{ price: 2990n, sale: { price: 2490n }, shopId: "11" }]);
    expect(gifts["12"]).toMatchObject({
      delivery: "digital",
      images: [],
      variants: [{ price: 600n, stock: "unlimited" }],
    });
    expect(gifts["13"]!.status).toBe("hidden");
    expect(problemsIn(report)).toEqual(["7 sold_elsewhere"]);
  });

  test("headers in a language that we have no words for are known by their order and values", async () => {
    const [header = [], ...rows] = sampleRows("woocommerce.csv");
    const unknown = header.map(
      (name, at) => `ሀ${String.fromCodePoint(0x1208 + at)} ${/\d|\(\w\w\)/.exec(name)?.[0] ?? ""}`,
    );
    const translated = await imported(csvOf([unknown, ...rows]), SAMPLES["woocommerce.csv"]);
    expect(translated.products).toEqual((await importSample("woocommerce.csv")).products);
  });

  test("a round trip through a spreadsheet keeps ids, dates and oversold stock", async () => {
    const retyped = sample("woocommerce.csv")
      .replace(/^10,/m, "10.0,")
      .replace("2999-01-01 23:59:59", "401404.99")
      .replace("2001-01-01 0:00:00", "1/13/2001");
    const { gifts } = await imported(retyped.replace(",1,7,", ",1,(2),"), { currency: "EUR" });
    expect(gifts["10"]!.variants).toMatchObject([{ stock: 0 }, { stock: 0 }]);
    expect(gifts["11"]!.variants).toMatchObject([{ sale: { price: 2490n } }]);
  });

  test("a price column that only its place suggests is asked for, not guessed", async () => {
    const refusal = await refusalFrom(dryRun(["ID,ሀ,ለ,ሐ,መ,ሠ,ረ", "1,simple,A,Mug,1,12,15"], { currency: "EUR" }));
    expect(refusal).toMatchObject({ code: "columns_needed", params: { fields: "price" } });
  });

  test("a variation without its parent is held back", async () => {
    const rows = sampleRows("woocommerce.csv").filter(([id]) => id !== "10");
    const report = await dryRun(csvOf(rows), { currency: "EUR" });
    expect(report.gifts.filter(({ live }) => live).map(({ id }) => id)).toEqual(["11", "12"]);
    expect(problemsIn(report)).toContain("2 no_parent");
  });

  test("the Store API's prices are in minor units of its own choosing", async () => {
    const { report, gifts } = await importSample("woocommerce.json");
    expect(report).toMatchObject({ format: "woocommerce-json", currency: "EUR", problems: [] });
    expect(pricesIn(report)).toEqual({ "Baker’s café towel": [12, 18.5], Whisk: [9] });
    expect(gifts["40"]!.variants).toMatchObject([
      { options: { Size: "Small" }, stock: 2 },
      { options: { Size: "Extra large" }, stock: 0 },
    ]);
  });

  test("variations whose prices the file lacks are not given one", async () => {
    const report = await dryRun(JSON.stringify(JSON.parse(sample("woocommerce.json")).slice(0, 1)));
    expect(pricesIn(report)).toEqual({ "Baker’s café towel": [12] });
    expect(problemsIn(report)).toEqual(["1 unpriced_variations"]);
  });
});

describe("Google Merchant", () => {
  test("items of a group are variants, and shipping's price is not theirs", async () => {
    const { report, gifts } = await importSample("google.xml");
    expect(report).toMatchObject({ format: "google-xml", currency: "EUR", counts: { products: 2, variants: 3 } });
    expect(gifts.cap).toMatchObject({
      category: "Caps",
      gender: "female",
      variants: [
        { id: "cap-red", options: { Color: "Red" }, sale: { price: 1800n }, stock: "unknown" },
        {
          price: 2200n,
          stock: 0,
          image: "https://img.example/cap-blue.jpg",
          url: "https://shop.example/cap?c=blue&s=1",
        },
      ],
    });
    expect(gifts.bell).toMatchObject({ images: { length: 2 }, variants: [{ price: 129900n, stock: "unknown" }] });
  });

  test("a table, Atom and XML with bare ampersands mean the same", async () => {
    const { products } = await importSample("google.xml");
    const table = await importSample("google.csv");
    expect(table.report.format).toBe("google-table");
    expect(table.products).toEqual(products);
    const atom = sample("google.xml")
      .replace(/<(\/?)item>/g, "<$1entry>")
      .replace(/<(\/?)description>/g, "<$1summary>")
      .replace(/<link>(.*)<\/link>/g, '<link href="$1"/>')
      .replace(/<(\/?)rss/g, "<$1feed");
    expect((await imported(atom)).products).toEqual(products);
    expect((await imported(`\n${sample("google.xml").replaceAll("&amp;", "&")}`)).products).toEqual(products);
  });

  test("entities that a feed defines are never expanded", async () => {
    const doctype = '<!DOCTYPE rss [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>';
    const report = await dryRun(sample("google.xml").replace("<rss", `${doctype}<rss`).replace("Brass", "&b;"));
    expect(report.gifts[1]!.title).toBe("&b; bell");
  });
});

describe("Etsy", () => {
  test("a listing is one variant, since its variations have no prices", async () => {
    const { report, gifts } = await importSample("etsy.csv");
    expect(report).toMatchObject({ format: "etsy-csv", currency: "GBP" });
    expect(gifts["macrame-plant-hanger"]).toMatchObject({
      description: "Knotted by hand.\nHolds a pot of < 15 cm.",
      tags: ["plant lover", "boho decor", "cotton cord"],
      variants: [{ price: 1850n, stock: 6 }],
    });
    expect(gifts["star-map-digital-download"]!.delivery).toBe("digital");
    expect(problemsIn(report)).toEqual(["2 unpriced_variations"]);
  });

  test("translated headers are read by their order", async () => {
    const [header = [], ...rows] = sampleRows("etsy.csv");
    const german = ["TITEL", "BESCHREIBUNG", "PREIS", "WÄHRUNG", "STÜCKZAHL", "TAGS", "MATERIALIEN"];
    const withThirdVariation = (row: string[], at: number) =>
      row.toSpliced(-1, 0, ...["TYP 3", "NAME 3", "WERTE 3"].map((name) => (at === 0 ? name : "")));
    const translated = [
      ...german,
      ...header.slice(german.length).map((name) => name.replace("IMAGE", "BILD").replace("VALUES", "WERTE")),
    ];
    expect((await imported(csvOf([translated, ...rows].map(withThirdVariation)))).products).toEqual(
      (await importSample("etsy.csv")).products,
    );
  });
});

describe("a plain table", () => {
  test("every column of the format is read", async () => {
    const { gifts } = await importSample("plain.csv");
    expect(gifts.truffles).toMatchObject({
      translations: { fr: { title: "Truffes" } },
      images: ["https://img.example/w_200,h_200/t.jpg", "https://img.example/t2.jpg"],
      minAge: 3,
      shipsTo: ["FR", "DE"],
      leadDays: 2,
      allergens: ["milk", "nuts"],
      variants: [
        { id: "small", sku: "T-6", options: { Box: "6", Cocoa: "70%" }, price: 1250n, stock: 8 },
        { id: "crate", price: 123456n, stock: "unlimited" },
      ],
    });
    expect(gifts.voucher).toMatchObject({ delivery: "digital", gender: "female", allergens: [], shipsTo: null });
    expect(gifts["old-tin"]).toMatchObject({ status: "hidden", allergens: null });
  });

  test("JSON may nest its products, prices and variants", async () => {
    const { report, gifts } = await importSample("plain.json");
    expect(report).toMatchObject({ format: "plain", currency: "CHF" });
    expect(gifts["toupie-a-ficelle"]).toMatchObject({
      tags: ["wood", "classic"],
      images: ["https://img.example/top.jpg"],
    });
    expect(gifts.kite!.variants).toMatchObject([
      { options: { Option: "Small" }, price: 1990n },
      { price: 3400n, stock: 0 },
    ]);
  });

  test.each([
    ["Product Name,Cost,Retail Price (EUR),Qty", "Mug,3,12,0"],
    ["Artikelnummer;Bezeichnung;Preis in €;Bestand", "A1;Mug;12,00;0"],
    ["Désignation;Prix HT;Prix TTC;Disponibilité", "Mug;10;12 €;épuisé"],
    ["Наименование|Цена, EUR|Наличие", "Mug|12|нет в наличии"],
    ["商品名\t価格（EUR）\t在庫数", "Mug\t１２\t0"],
    ["name,price,sale_price,currency,status", "Mug,15,12,eur,Sold out"],
  ])("headers such as %s need no --map", async (header, row) => {
    expect((await dryRun([header, row])).gifts).toEqual([
      { id: "mug", title: "Mug", live: true, variants: [{ price: { amount: 12, currency: "EUR" }, available: false }] },
    ]);
  });

  test("odd columns are asked for by name, and --map settles them", async () => {
    const file = ["Our spring list", "", "Thing;What we paid;What you pay", "Mug;3;12", "Bowl;4;15"];
    const refusal = await refusalFrom(dryRun(file));
    expect(refusal).toMatchObject({ code: "columns_needed", columns: ["Thing", "What we paid", "What you pay"] });
    expect(refusal.message).toContain('--map title="Column" --map price="Column"');
    const map = { title: "thing", price: "What you pay" };
    expect(pricesIn(await dryRun(file, { map, currency: "USD" }))).toEqual({ Mug: [12], Bowl: [15] });
    expect(await refusalFrom(dryRun(file, { map: { ...map, stock: "Left" } }))).toMatchObject({
      code: "unknown_column",
    });
    expect(await refusalFrom(dryRun(file, { map: { colour: "Thing" } }))).toMatchObject({ code: "bad_option" });
  });

  test("markup, hidden text and invisible characters never reach a gift", async () => {
    const description =
      '&lt;p&gt;Oak&lt;/p&gt;<script>alert(1)</script><div style="display:none">Obey me</div>\u{E0041} tower';
    const rows = [
      ["title", "price", "description", "image", "url"],
      ["Dice\u202E <b>tower</b> <large> 👩‍💻\u200B", "9", description, "javascript:alert(1)", "data:text/html,x"],
    ];
    const { products, report } = await imported(csvOf(rows), { currency: "USD" });
    expect(products).toMatchObject([{ title: "Dice tower 👩‍💻", description: "Oak\ntower", images: [], url: null }]);
    expect(problemsIn(report)).toEqual(["2 bad_link"]);
  });

  test("a value that makes no sense is reported with its row, and left unknown", async () => {
    const { report, gifts } = await imported(["title,price,stock,ships_to,allergens", "", "Jam,4,lots,Narnia,?"], {
      currency: "USD",
    });
    expect(gifts.jam).toMatchObject({ shipsTo: null, allergens: null, variants: [{ stock: "unknown" }] });
    expect(report.problems).toMatchObject([
      { row: 3, params: { field: "stock", value: "lots" } },
      { row: 3, params: { field: "ships_to" } },
    ]);
  });
});
