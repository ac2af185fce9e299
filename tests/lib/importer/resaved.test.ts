import { gzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { beforeAll, describe, expect, test } from "vitest";
import { SAMPLES, sample, sampleRows } from "./fixtures";
import { type Content, csvOf, dryRun, emptyShop, pricesIn, workbookOf, zipOf } from "./support";

const ANY_FILE: Record<string, (text: string) => Content> = {
  "a byte-order mark": (text) => `\uFEFF${text}`,
  "Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
  "old Mac line ends": (text) => text.replaceAll("\n", "\r"),
  "Windows-1252": (text) => iconv.encode(text, "windows-1252"),
  "UTF-16": (text) => iconv.encode(text, "utf-16le", { addBOM: true }),
  "big-endian UTF-16": (text) => iconv.encode(text, "utf-16be", { addBOM: true }),
  "accents as separate characters": (text) => text.normalize("NFD"),
  gzip: (text) => gzipSync(text),
  "a ZIP from a Mac": (text) => zipOf({ "export/list.txt": text, "__MACOSX/export/._list.txt": "x", ".DS_Store": "x" }),
};

const TABLES: Record<string, (rows: string[][]) => Content> = {
  semicolons: (rows) => csvOf(rows, ";"),
  tabs: (rows) => csvOf(rows, "\t"),
  bars: (rows) => csvOf(rows, "|"),
  "Excel's separator line": (rows) => `sep=;\n${csvOf(rows, ";")}`,
  "spaces after separators": (rows) =>
    rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(", ")),
  "upper-case headers with spaces": ([header = [], ...rows]) =>
    csvOf([header.map((name) => ` ${name.toUpperCase()}\u00A0`), ...rows]),
  "a title above the header": (rows) =>
    csvOf([["Title", "Price list, spring"], ["Exported", "2026-03-01"], [], ...rows]),
  "empty rows": (rows) => csvOf(rows.flatMap((row) => [row, [], row.map(() => "")])),
  "reversed columns": (rows) => csvOf(rows.map((row) => row.toReversed())),
  "a total below": (rows) => csvOf([...rows, ["Total", "", "99"]]),
  "decimal commas": (rows) =>
    csvOf(
      rows.map((row) => row.map((cell) => cell.replace(/^(\d+)\.(\d+)( EUR)?$/, "$1,$2$3"))),
      ";",
    ),
  "a workbook's second sheet": (rows) => workbookOf([["Read me first"]], [["Catalog"], [], ...rows]),
  "a workbook in a ZIP": (rows) => zipOf({ "list.xlsx": workbookOf(rows) }),
};

describe.each(Object.entries(SAMPLES))("%s", (name, choices) => {
  let shop: Awaited<ReturnType<typeof emptyShop>>;
  let clean: Awaited<ReturnType<typeof shop.load>>;
  beforeAll(async () => {
    shop = await emptyShop();
    clean = await shop.load(sample(name), choices);
  });

  const forms = [
    ...Object.entries(ANY_FILE).map(([form, save]) => ({ form, save: () => save(sample(name)) })),
    ...Object.entries(name.endsWith(".csv") ? TABLES : {}).map(([form, save]) => ({
      form,
      save: () => save(sampleRows(name)),
    })),
  ];
  test.each(forms)("is the same catalog with $form", async ({ form, save }) => {
    const report = await shop.load(save(), { ...choices, dryRun: true });
    const isGuessed = form === "Windows-1252" && report.problems.some(({ code }) => code === "guessed_encoding");
    expect(report).toMatchObject({
      format: clean.format,
      counts: clean.counts,
      gifts: clean.gifts,
      problemCount: clean.problemCount + Number(isGuessed),
      changes: { unchanged: clean.counts.products, added: 0, changed: 0, retired: 0 },
    });
  });
});

test.each([
  ["windows-1251", "Кружка с котом"],
  ["koi8-r", "Кружка с котом и ложкой"],
  ["shift_jis", "猫のマグカップと、おしゃれなスプーンのセット"],
  ["euc-jp", "猫のマグカップ、おしゃれな贈り物"],
  ["euc-kr", "고양이를 좋아하는 친구에게 주는 머그컵 선물 세트입니다"],
  ["gb18030", "可爱的猫咪马克杯，是送给朋友的生日礼物"],
  ["windows-1250", "Świeca z drewnianą łyżką i pudełkiem"],
  ["windows-1254", "Işıklı kahve fincanı"],
  ["windows-1252", "Café"],
  ["windows-1252", "Größe süß – „Müller“ 5 €"],
  ["windows-1252", "Coração, ¿qué año? L’été à 20°"],
])("text in %s is recognised, and the report names it: %s", async (encoding, title) => {
  const report = await dryRun(iconv.encode(`title;price\n${title};9\n`, encoding), { currency: "EUR" });
  expect(pricesIn(report)).toEqual({ [title]: [9] });
  expect(iconv.decode(iconv.encode(title, encoding), report.encoding!)).toBe(title);
});

test("an encoding is recognised even if its first accent comes late, and --encoding overrides it", async () => {
  const lines = ["title,price", ...Array.from({ length: 3000 }, (_, n) => `Mug ${n} ${"x".repeat(100)},5`), "Café,5"];
  const late = await dryRun(iconv.encode(lines.join("\n"), "windows-1252"), { currency: "EUR" });
  expect(late.gifts.at(-1)!.title).toBe("Café");
  const named = await dryRun(iconv.encode("title,price\nČaj,5", "windows-1250"), {
    currency: "EUR",
    encoding: "cp1250",
  });
  expect(named.gifts[0]!.title).toBe("Čaj");
});

test("a row with a damaged character is reported, and the rest of the file is still UTF-8", async () => {
  const rows = Array.from({ length: 12 }, (_, n) => `Crème brûlée ${n},5\n`).join("");
  const file = Buffer.concat([Buffer.from(`title,price\n${rows}Caf`), Buffer.of(0xe9), Buffer.from(" set,6\n")]);
  const report = await dryRun(file, { currency: "EUR" });
  expect(report).toMatchObject({ encoding: "utf-8", problems: [{ row: 14, code: "damaged_character" }] });
  expect(report.gifts[0]!.title).toBe("Crème brûlée 0");
});

test("the parts of a large export in one ZIP are one catalog", async () => {
  const parts = { "products_export_2.csv": "title,price\nBowl,2", "products_export_1.csv": "title,price\nMug,1" };
  expect(pricesIn(await dryRun(zipOf(parts), { currency: "USD" }))).toEqual({ Mug: [1], Bowl: [2] });
});
