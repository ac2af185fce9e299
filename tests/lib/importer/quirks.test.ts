import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { type Content, dryRun, imported, pricesIn, problemsIn, refusalFrom, workbookOf } from "./support";

const EUR = { currency: "EUR" };
const pricesOf = async (content: Content) => pricesIn(await dryRun(content, EUR));

describe("WooCommerce variations", () => {
  const HEADER = "ID,Type,SKU,Name,In stock?,Stock,Regular price,Parent";

  test("find the parent with their SKU, though another product has that number as its ID", async () => {
    const rows = ["100,simple,A,Mug,1,,5,", "7,variable,100,Tee,1,,,", "8,variation,,Tee - S,1,,20,100"];
    expect(await pricesOf([HEADER, ...rows])).toEqual({ Mug: [5], Tee: [20] });
  });

  test("with no parent named, join by name or place, and never join a stranger", async () => {
    const report = await dryRun(
      [
        HEADER,
        "1,variable,,Tee,1,,,",
        "2,variation,,Small,1,,19,",
        "3,simple,,Mug,1,,5,",
        "4,variation,,Tee - L,1,,21,",
        "5,variation,,Deleted cap - Red,1,,2,",
      ],
      EUR,
    );
    expect(pricesIn(report)).toMatchObject({ Tee: [19, 21], Mug: [5] });
    expect(problemsIn(report)).toEqual(["6 no_parent"]);
  });

  test.each([
    ["7", [7, 7, 7, 9]],
    ["1", [1, 1, 1, 9]],
    ["", ["unknown", "unknown", "unknown", 9]],
  ])("share a parent's stock of %j", async (stock, shares) => {
    const variations = ["parent", "parent", "", "9"].map((own, n) => `${n + 2},variation,,Tee - ${n},1,${own},20,id:1`);
    const { gifts } = await imported([HEADER, `1,variable,,Tee,1,${stock},,`, ...variations], EUR);
    expect(gifts["1"]!.variants.map((variant) => variant.stock)).toEqual(shares);
  });
});

describe("rows of the wrong width", () => {
  test.each([
    "title,price,stock\nMug,125,1\nCup,125,1\nClock,12",
    "Handle,Title,Variant Price,Status\nmug,Mug,125,active\ncup,Cup,125,active\nclock,Clock,125",
    "Handle,Title,Variant Price,Vendor,Status\nmug,Mug,125,A,active\ncup,Cup,125,A,active\nclock,Clock,125,A",
  ])("a small file that is cut in its last row loses only that row", async (text) => {
    const report = await dryRun(text, EUR);
    expect(pricesIn(report)).toEqual({ Mug: [125], Cup: [125] });
    expect(problemsIn(report)).toEqual(["4 cut_off_row"]);
  });

  test("an export that leaves out blank cells at the end of rows keeps its last one", async () => {
    const rows = ["a,A,5,,", "b,B,5,,,", "c,C,5,,,", "d,D,5,,,", "e,E,6,"];
    expect(await pricesOf(["Handle,Title,Variant Price,Vendor,Type,Tags", ...rows].join("\n"))).toHaveProperty(
      "E",
      [6],
    );
  });

  test("a typed last row may leave out cells after its price", async () => {
    expect(await pricesOf("title,price,stock,tags\nMug,5,1,a\nCup,6,1,b\nClock,12,3")).toHaveProperty("Clock", [12]);
  });

  test.each<[Content, number]>([
    [["title;price;stock", "Mug;12;50;reorder"], 12],
    [["title,price,stock", "Mug,12.50,50,reorder"], 12.5],
    [workbookOf(["title,price,stock".split(","), "Mug,12,50,reorder".split(",")]), 12],
  ])("a note beside the table does not hold a product back", async (content, price) => {
    expect((await dryRun(content, EUR)).gifts).toMatchObject([
      { live: true, variants: [{ price: { amount: price } }] },
    ]);
  });
});

describe("prices", () => {
  test.each([
    ["S/.25", "PEN", 25],
    ["₹.499", "INR", 499],
    ["1.299,-", "EUR", 1299],
    ["199:-", "SEK", 199],
  ])("%s is read in %s as %d", async (price, currency, amount) => {
    expect(pricesIn(await dryRun(["title;price", `Mug;${price}`], { currency }))).toEqual({ Mug: [amount] });
  });

  test("one price in euros does not name the currency of a file in dollars", async () => {
    const refusal = await refusalFrom(dryRun(["title,price", "Mug,$5", "Cup,$6", "Pen,€7"]));
    expect(refusal.code).toBe("currency_needed");
  });

  test("a price in cents or at wholesale is not taken for the price", async () => {
    expect((await refusalFrom(dryRun(["title,Price (cents)", "Mug,500"], EUR))).code).toBe("columns_needed");
    expect(await pricesOf(["title,Price (wholesale),Price (retail)", "Mug,2,5"])).toEqual({ Mug: [5] });
  });

  test("the selling price wins over any other", async () => {
    expect(await pricesOf(["title,Regular price,Selling price", "Mug,8,5"])).toEqual({ Mug: [5] });
  });

  test("a sale that is switched off does not count, and rows with only options continue a product", async () => {
    const header = "Product ID [Non Editable],Title,Option Name 1,Option Value 1,Price,Sale Price,On Sale";
    expect(await pricesOf([header, "a1,Tee,Size,S,20,15,No", ",,Size,M,22,16,Yes"])).toEqual({ Tee: [20, 16] });
  });
});

test.each([
  ["×", 0],
  ["❌", 0],
  ["✔️", "unknown"],
  ["Temporarily out of stock", 0],
  ["https://schema.org/OutOfStock", 0],
  ["In stock (22 available)", 22],
  ["Only 3 left", 3],
  ["0.75 l", "unknown"],
])("a stock of %j is %s", async (cell, stock) => {
  const { gifts } = await imported(["title,price,stock,availability", `Mug,5,${cell},`, `Cup,5,,${cell}`], EUR);
  expect(gifts).toMatchObject({ mug: { variants: [{ stock }] }, cup: { variants: [{ stock }] } });
});

test("half-width katakana is written as shoppers write it", async () => {
  expect(await pricesOf(["title,price", "ﾍﾟﾝｷﾞﾝのタオル,5"])).toEqual({ ペンギンのタオル: [5] });
});

const mug = { name: "Mug", price: 5 };
test.each<[string, Content]>([
  ["a German article number", ["Bestellnummer;Bezeichnung;Preis", "A1;Mug;5"]],
  ["a name for each language", ["name_en,name_fr,price", "Mug,Tasse,5"]],
  ["shipping rates beside the products", JSON.stringify({ shipping: [{ name: "Post", price: 3 }], products: [mug] })],
  ["saved pages as lists in a list", JSON.stringify([[mug], []])],
])("a catalog with %s is read", async (_, content) => {
  expect(await pricesOf(content)).toEqual({ Mug: [5] });
});

test("an encoding that had to be guessed is shown by its words, and one that cannot be is named in the refusal", async () => {
  const [text, currency] = ["title,price\nCafé crème,5\n", "EUR"];
  const [mac, wide] = [iconv.encode(text, "macintosh"), iconv.encode(text, "utf-16le")];
  expect((await dryRun(mac, { currency })).problems[0]).toMatchObject({
    code: "guessed_encoding",
    message: expect.stringMatching(/"Caf.*--encoding/),
  });
  expect((await refusalFrom(dryRun(wide, { currency }))).message).toContain("--encoding utf-16");
  for (const [file, encoding] of [
    [mac, "macintosh"],
    [wide, "utf-16"],
  ] as const)
    expect(await dryRun(file, { currency, encoding })).toMatchObject({
      gifts: [{ title: "Café crème" }],
      problems: [],
    });
});
