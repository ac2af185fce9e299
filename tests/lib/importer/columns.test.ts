import { describe, expect, test } from "vitest";
import { type Content, dryRun, emptyShop, imported, pricesIn, problemsIn, refusalFrom, workbookOf } from "./support";

const EUR = { currency: "EUR" };
const table = (column: string, ...cells: string[]) => [
  `Name,Price,${column}`,
  ...cells.map((cell, n) => `Gift ${n},20,${cell}`),
];

test("the report says what each column was read as, and names the rows that are left out", async () => {
  const report = await dryRun(
    ["Spring list", "Name,Price,Shelf", "Mug,5,A1", "KITCHEN THINGS,,", ",,see overleaf", "Bowl,6,A2", "Total,11,"],
    EUR,
  );
  expect(report.table).toMatchObject({
    columns: [
      { name: "Name", fields: ["title"] },
      { name: "Price", fields: ["price"], samples: ["5", "6"] },
      { name: "Shelf", fields: [], samples: ["A1", "A2"] },
    ],
    rowsLeftOut: { count: 3, examples: [{ row: 1, text: "Spring list" }, { row: 5 }, { row: 7 }] },
  });
});

describe("a column that is not read", () => {
  test.each([
    ["Discount", "10", "discount"],
    ["Rabatt %", "15%", "discount"],
    ["Скидка", "5", "discount"],
    ["Show on website", "no", "visibility"],
    ["isDiscontinued", "true", "visibility"],
    ["Product state", "draft", "visibility"],
    ["Warehouse stock", "0", "stock"],
    ["Sold?", "yes", "stock"],
    ["Remarks", "Sold out", "stock"],
    ["Parent SKU", "TEE", "parent"],
    ["Shop price", "35", "price"],
    ["Web", "€35", "price"],
    ["Price", "35", "price"],
  ])("stops the import if it is %s and holds %s, even far down the file", async (column, cell, doubt) => {
    const file = table(column, ...Array<string>(250).fill(""), cell);
    const refusal = await refusalFrom(dryRun(file, EUR));
    expect(refusal).toMatchObject({ code: "columns_unclear", table: [{}, {}, { doubt, samples: [cell] }] });
    const { name } = refusal.table![2]!;
    expect(refusal.message).toContain(`--ignore "${name}"`);
    expect((await dryRun(file, { ...EUR, ignore: [name] })).changes.live).toBe(251);
  });

  test.each([
    ["Discount", "0"],
    ["Show on website", "yes"],
    ["Warehouse stock", "4"],
    ["Shop price", "20.00"],
    ["Cost price", "8"],
    ["Shipping price", "4"],
    ["Price excl. VAT", "16"],
    ["Low stock alert", "0"],
    ["Parent category", "Home"],
    ["Featured", "no"],
    ["Display order", "0"],
  ])("is let be if it is %s and holds %s, which changes nothing", async (column, cell) => {
    expect(pricesIn(await dryRun(table(column, cell), EUR))).toEqual({ "Gift 0": [20] });
  });
});

test.each([
  ["the end of a sale", ["Name,Price,Sale price,Promo ends", "Mug,20,10,2001-01-01"]],
  [
    "a discount in a table that only resembles WooCommerce's",
    ["sku,type,name,price,special_price", "A,simple,Mug,20,10"],
  ],
])("%s is asked about", async (_, file) => {
  expect((await refusalFrom(dryRun(file, EUR))).code).toBe("columns_unclear");
});

test("a count of zero is not sold out where stock is not tracked, or may be back-ordered", async () => {
  const { gifts } = await imported(
    ["Name,Price,Qty,Track inventory,Allow backorder", "A,5,0,no,", "B,5,0,yes,yes", "C,5,0,yes,no"],
    EUR,
  );
  expect(Object.values(gifts).map(({ variants: [only] }) => [only!.stock, only!.availableOn])).toEqual([
    ["unlimited", undefined],
    ["unlimited", "unknown"],
    [0, undefined],
  ]);
});

test("a sale price that is mostly above the price is asked about", async () => {
  expect((await refusalFrom(dryRun(table("Sales price", "35", "40"), EUR))).code).toBe("columns_unclear");
});

test("a discount is taken off as the merchant says, and one that cannot be read holds its product back", async () => {
  const file = table("Discount", "10", "25%", "0.2");
  const prices = async (field: string) =>
    Object.values(pricesIn(await dryRun(file, { ...EUR, map: { [field]: "Discount" } }))).flat();
  expect(await prices("discount_percent")).toEqual([18, 15, null]);
  expect(await prices("discount_amount")).toEqual([10, 15, 19.8]);
});

test("a parent column makes rows the variants of the row that they name, or of each other", async () => {
  const rows = ["T-S,Tee S,20,T,S", "T,Tee,,,", "T-L,Tee L,22,T,L", "C-1,Cap,9,CAP,S", "C-2,Cap,9,CAP,L", "M,Mug,5,,"];
  const report = await dryRun(["SKU,Name,Price,Parent,Size", ...rows], { ...EUR, map: { parent: "Parent" } });
  expect([pricesIn(report), report.problems]).toEqual([{ Tee: [20, 22], Cap: [9, 9], Mug: [5] }, []]);
});

test("a field can be mapped, and a column ignored, in a platform's export too", async () => {
  const file = [
    "Handle,Title,Variant Price,Status,Club price,was_price",
    "mug,Mug,20,draft,15,",
    "jug,Jug,20,draft,,26",
  ];
  const { gifts } = await imported(file, { ...EUR, map: { sale_price: "Club price" }, ignore: ["status"] });
  expect(gifts).toMatchObject({
    mug: { status: "live", variants: [{ price: 1500n }] },
    jug: { variants: [{ price: 2000n, wasPrice: 2600n }] },
  });
});

test.each<[string, Content, RegExp, Record<string, string>]>([
  ["no header", ["Spoon;12,50", "Bowl;30"], /no header row/, { title: "Column A", price: "Column B" }],
  [
    "a blank heading",
    workbookOf([["Name"], ["Spoon", "12.5"], ["Bowl", "30"]]),
    /Column B has a blank heading/,
    { price: "Column B" },
  ],
  [
    "an empty price column",
    ["Name,Price,Soles", "Spoon,,12.5", "Bowl,,30"],
    /"Price", is empty.*--map price/s,
    { price: "Soles" },
  ],
])("a table with %s is refused by that cause, and --map settles it", async (_, file, message, map) => {
  expect((await refusalFrom(dryRun(file, EUR))).message).toMatch(message);
  expect(pricesIn(await dryRun(file, { ...EUR, map }))).toEqual({ Spoon: [12.5], Bowl: [30] });
});

test("a blank heading above values is reported, and so are two currencies", async () => {
  expect(problemsIn(await dryRun(["Name,,Price", "Mug,blue,5"], EUR))).toEqual(["1 blank_heading"]);
  expect((await refusalFrom(dryRun(["Name,Price", "Mug,$5", "Cup,€6"]))).message).toContain(
    "several currencies: $, EUR",
  );
});

test("sheets that are left out are named, and a choice of them is remembered", async () => {
  const { load } = await emptyShop();
  const file = workbookOf(
    ...["Tea", "Jam", "Old"].map((title) => [
      ["Name", "Price"],
      [title, "5"],
    ]),
  );
  expect((await load(file, EUR)).table!.sheets).toEqual([
    { name: "S0", read: true },
    { name: "S1", read: false },
    { name: "S2", read: false },
  ]);
  expect((await refusalFrom(load(file, { sheets: ["S9"] }))).code).toBe("unknown_sheet");
  await load(file, { sheets: ["S0", "S1"] });
  expect(pricesIn(await load(file))).toEqual({ Tea: [5], Jam: [5] });
});

describe("column choices", () => {
  const FILE = ["Our no,Name,Price,Shop price,Discount", "A1,Mug,2,5,10"];
  async function shopWithChoices() {
    const shop = await emptyShop();
    await shop.load(FILE, { ...EUR, map: { id: "Our no", price: "Shop price" }, ignore: ["Discount"] });
    return shop;
  }

  test("hold for the next upload, with its columns moved or added to, so that ids stay", async () => {
    const { load } = await shopWithChoices();
    const report = await load(["Name,Shelf,Discount,Shop price,Price,Our no", "Blue mug,3,10,6,2,A1"]);
    expect(report).toMatchObject({
      gifts: [{ id: "A1", variants: [{ price: { amount: 6 } }] }],
      changes: { changed: 1, retired: 0 },
    });
  });

  test("can be changed one at a time, or forgotten, and do not hold for another table", async () => {
    const { load } = await shopWithChoices();
    expect(pricesIn(await load(FILE, { map: { discount_percent: "Discount" } }))).toEqual({ Mug: [4.5] });
    expect(pricesIn(await load(FILE))).toEqual({ Mug: [4.5] });
    expect((await refusalFrom(load(FILE, { forgetColumns: true }))).code).toBe("columns_unclear");
    expect(pricesIn(await load(["id,title,price", "A1,Mug,7"]))).toEqual({ Mug: [7] });
  });

  test("never fall back on the cost when the chosen price column has gone", async () => {
    const { load } = await shopWithChoices();
    expect(await refusalFrom(load(["Our no,Name,Price,Discount", "A1,Mug,2,10"]))).toMatchObject({
      code: "unknown_column",
      params: { column: "Shop price" },
    });
  });
});

test.each(["AGOTADO", "Épuisé", "Coming soon", "完売"])("a badge that says %s is asked about", async (badge) => {
  const file = ["title,price,badge", "Mug,5,", `Jug,6,${badge}`];
  expect((await refusalFrom(dryRun(file, { currency: "EUR" }))).message).toContain('"badge"');
  const { gifts } = await dryRun(file, { currency: "EUR", map: { in_stock: "badge" } });
  expect(gifts.map(({ variants }) => variants[0]!.available)).toEqual([true, false]);
});

test("rows with pairs of option columns are variants, whether or not they repeat the title", async () => {
  const file = [
    "Nombre;Nombre de propiedad 1;Valor de propiedad 1;Precio",
    "Taza;Talle;S;5",
    ";Talle;M;6",
    "Taza;Talle;L;7",
  ];
  expect((await dryRun(file, { currency: "EUR" })).gifts).toMatchObject([{ title: "Taza", variants: { length: 3 } }]);
});
