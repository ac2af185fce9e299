import { truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { importCatalog } from "@/lib/importer/import-catalog";
import { LIMITS, bytesOf } from "@/lib/importer/limits";
import { refusalOf } from "@/lib/importer/refusals";
import { scratchFolder } from "@/tests/support/scratch";
import { SAMPLES, sample } from "./fixtures";
import { type Content, dryRun, emptyShop, fileOf, problemsIn, refusalFrom, workbookOf, zipOf } from "./support";

const bytes = (text: string) => Buffer.from(text, "latin1");
const TABLE = "title,price\nMug,5\n";

test.each<[string, Content]>([
  ["a PDF", "%PDF-1.7\n1 0 obj"],
  ["a PDF", zipOf({ "catalog.pdf": "%PDF-1.7" })],
  ["a picture", bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR")],
  ["a picture", bytes("\xff\xd8\xff\xe0\0\x10JFIF")],
  ["an old Excel workbook", bytes("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")],
  ["a text document", zipOf({ "word/document.xml": "<w/>" })],
  ["a Numbers, OpenDocument", zipOf({ mimetype: "x", "content.xml": "<o/>" })],
  ["a program or other binary file", Uint8Array.from({ length: 4000 }, (_, n) => (n * 37 + 11) % 256)],
  ["a web page", "<!DOCTYPE html><html><body>Shop</body></html>"],
  [
    "XML of another kind than a Google or Yandex feed",
    "<rss><channel><item><title>News</title></item></channel></rss>",
  ],
  ["an export of orders", ["Name,Email,Financial Status,Lineitem name,Lineitem price", "#1001,a@b.example,paid,Mug,5"]],
  ["an export of orders", ["Sale Date,Item Name,Buyer,Quantity,Price", "01/02/26,Mug,Ann,1,5"]],
  [
    "an export of orders",
    JSON.stringify({ orders: [{ id: 1, name: "#1001", line_items: [{ title: "Mug", price: "5" }] }] }),
  ],
  ["an export of customers", ["First Name,Last Name,Email,Total Spent", "A,B,a@b.example,5"]],
  [
    "an inventory export",
    ["Handle,Title,Option1 Name,Option1 Value,SKU,Location,On hand", "mug,Mug,Title,Default Title,,Shop,3"],
  ],
  ["a supplemental feed", ["id\tcustom_label_0", "mug\tsummer"]],
])("the message says that it seems to be %s", async (kind, content) => {
  expect((await refusalFrom(dryRun(content, { currency: "USD" }))).message).toContain(`seems to be ${kind}`);
});

test.each<[string, Content]>([
  ["nothing", ""],
  ["blank lines", "\n \n,,\n"],
  ["only a header", "title,price\n"],
  ["an empty list", '{"products":[]}'],
  ["a bare empty list", "[]"],
  ["an empty feed", '<rss xmlns:g="http://base.google.com/ns/1.0"><channel/></rss>'],
  ["an empty ZIP", zipOf({})],
])("a file with %s is empty, even with --replace", async (_, content) => {
  expect(await refusalFrom(dryRun(content, { currency: "USD", replace: true }))).toMatchObject({ code: "file_empty" });
});

test.each<[string, Content]>([
  ["CSV", `${TABLE}"Bowl,6`],
  ["JSON", sample("shopify.json").slice(0, -20)],
  ["XML", sample("google.xml").slice(0, -20)],
  ["gzip", gzipSync(TABLE).subarray(0, -6)],
  ["ZIP", workbookOf([["title"]]).subarray(0, -30)],
])("a cut-off %s file is refused whole", async (syntax, content) => {
  expect(await refusalFrom(dryRun(content, { currency: "USD" }))).toMatchObject({
    code: "file_damaged",
    params: { syntax },
  });
});

test("a last row that stops in the middle of its price is left out", async () => {
  const rows = Array.from({ length: 12 }, (_, n) => `Gift ${n},125.00,USD`);
  const report = await dryRun(["title,price,currency", ...rows, "Clock,12"].join("\n"));
  expect(report.counts.products).toBe(12);
  expect(problemsIn(report)).toEqual(["14 cut_off_row"]);
});

const long = "x".repeat(LIMITS.cellCharacters + 1);
test.each<[string, () => Content]>([
  ["cellCharacters", () => `title,price\n${long},5\n`],
  ["cellCharacters", () => JSON.stringify([{ title: long, price: 5 }])],
  ["cellCharacters", () => `<rss><item><title>${long}</title></item></rss>`],
  ["rowMegabytes", () => `${TABLE}${"x".repeat(bytesOf("rowMegabytes") + 200_000)}`],
  ["columns", () => `title,price${",x".repeat(LIMITS.columns)}\nMug,5\n`],
  ["nesting", () => "[".repeat(100_000)],
  ["nesting", () => `<rss>${"<a>".repeat(100_000)}`],
  ["archiveNesting", () => gzipSync(gzipSync(gzipSync(gzipSync(TABLE))))],
  ["packingRatio", () => gzipSync(Buffer.alloc(80 * 2 ** 20))],
  ["variants", () => `id,title,price\n${"a,Mug,5\n".repeat(LIMITS.variants + 1)}`],
])("input past the limit on %s is refused", async (limit, content) => {
  expect(await refusalFrom(dryRun(content(), { currency: "USD" }))).toMatchObject({
    code: "over_limit",
    params: { limit },
  });
});

test("a file or a ZIP entry that is too large is refused unread", async () => {
  const { shop } = await emptyShop();
  const file = fileOf(TABLE);
  truncateSync(file, bytesOf("fileMegabytes") + 1);
  expect((await refusalFrom(importCatalog(shop, file))).message).toContain("limit of 1,024 MB");
  const zip = Buffer.from(zipOf({ "a.csv": TABLE }));
  zip.writeUInt32LE(2 ** 31, zip.indexOf("PK\x01\x02") + 24);
  expect((await refusalFrom(dryRun(zip))).params.limit).toBe("unpackedMegabytes");
});

test("a missing file, a folder and a ZIP of several catalogs say what is wrong", async () => {
  const { shop } = await emptyShop();
  expect((await refusalFrom(importCatalog(shop, `${scratchFolder()}/none.csv`))).message).toContain("no such file");
  expect((await refusalFrom(importCatalog(shop, scratchFolder()))).message).toContain("it is a folder");
  const two = zipOf({ "prices-2025.csv": TABLE, "prices-2026.csv": TABLE });
  expect((await refusalFrom(dryRun(two))).message).toContain('"prices-2025.csv", "prices-2026.csv"');
});

test("a damaged file is read or refused, and never crashes the import", async () => {
  const damage = fc.record({
    at: fc.nat(),
    cut: fc.nat(40),
    put: fc.string({ unit: fc.constantFrom(...'",;<>&{}[]:\\\n\0a1') }),
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(SAMPLES)), damage, async (name, { at, cut, put }) => {
      const text = sample(name);
      const damaged = text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut);
      const outcome = await dryRun(damaged, SAMPLES[name]).catch((error: unknown) => refusalOf(error) ?? error);
      expect(outcome).not.toBeInstanceOf(Error);
    }),
    { seed: 4, numRuns: 300 },
  );
});
