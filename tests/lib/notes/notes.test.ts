import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { readNotes } from "@/lib/catalog/notes";
import { noteOf } from "@/lib/contracts/note";
import { createModel } from "@/lib/model/client";
import { importNotes } from "@/lib/notes/exchange";
import { writeNotesJob } from "@/lib/notes/job";
import { noteProgress } from "@/lib/notes/products";
import { readNoteTable } from "@/lib/notes/table";
import { writeNotes } from "@/lib/notes/write-notes";
import { saveSettings } from "@/lib/shop/settings";
import { csvOf, shopOf } from "@/tests/lib/recommender/support";
import { runCommand } from "@/tests/support/command";
import { type ReceivedRequest, type ScriptedReply, startModelServer } from "@/tests/support/model-server";
import { scratchFile } from "@/tests/support/scratch";
import { startShopWith } from "@/tests/support/shop";

test.each([
  ["CSV", 'id,kind,style\r\nowl_1,mug,"funny, cute"\r\n'],
  ["a European spreadsheet", "\uFEFFID;Kind;Style\nowl_1;mug;funny, cute"],
  ["TSV in a fence", "Here you go:\n```tsv\nid\tkind\tstyle\nowl_1\tmug\tfunny, cute\n```\nAnything else?"],
  [
    "Markdown",
    "Sure!\n\n| **id** | kind | style |\n|:--|---|---|\n| owl\\_1 | mug | funny, cute |\n\nI left, as asked, some out.",
  ],
])("a table is read from %s", (_, text) => {
  expect(readNoteTable(text)).toEqual({ rows: [{ id: "owl_1", lists: { kind: ["mug"], style: ["funny", "cute"] } }] });
});

describe("notes from a file", async () => {
  const products = ["Aurora", "Vesper candle", "Hearth candle", "Nightfall 12", "Single malt whisky"];
  const { shown, variables, importCsv } = await shopOf(...products);
  const run = (...args: string[]) => runCommand(["notes", ...args], variables);
  const table = [
    "id,kind,interests,occasions,suits,style,contains",
    "Aurora,necklace,astronomy,birthday,sister,dainty,",
    "Vesper candle,grave candle,,sympathy,,,",
    "Hearth candle,candle,,,,cosy,alcohol",
    "Single malt whisky,apple juice,,,child,,",
    "Nightfall 12,soft toy,,,child,,",
    "gone,mug,,,,,",
  ];
  const imported = await run("import", scratchFile("notes.csv", table.join("\n")));

  test("feed the search and the kinds, and outlive an import", async () => {
    expect(imported.stdout).toMatch(/saved: 5.*no such id: "gone"/s);
    await importCsv(csvOf([...products, "Golf balls"]));
    for (const wish of [{ segments: ["astronomy"] }, { style: ["dainty"] }, { kinds: ["necklace"] }])
      expect(await shown([], wish)).toEqual(["Aurora"]);
  });

  test("add restrictions, and lift none", async () => {
    expect(await shown([], { ideas: ["candle"] })).toEqual(["Hearth candle"]);
    expect(await shown([], { ideas: ["candle"], avoid: ["alcohol"] })).toEqual([]);
    expect(await shown([], { ideas: ["apple juice", "soft toy"], recipient: { age: 9 } })).toEqual([]);
  });

  test("keep a restriction that a later file lacks, and say so", async () => {
    const { stdout } = await run("import", scratchFile("later.csv", "id,kind,contains\nHearth candle,candle,"));
    expect(stdout).toContain('Kept under contains: "Hearth candle" ("alcohol")');
    expect(await shown([], { ideas: ["candle"], avoid: ["alcohol"] })).toEqual([]);
  });

  test("come back unchanged from their export", async () => {
    const file = scratchFile("export.csv", "");
    await run("export", file);
    expect(readFileSync(file, "utf8")).toContain("Aurora,Aurora,,,necklace,astronomy,birthday,sister,dainty,");
    expect((await run("import", file)).stdout).toContain("saved: 5");
  });

  test.each([
    ["id,contains\nAurora,booze", /"booze".*alcohol/s],
    ["id,kind,contians\nAurora,gin,alcohol", /"contians".*contains/s],
    ["name,price\nAurora,5", /no table with the column id/],
  ])("%j is refused with its cause", async (text, message) => {
    expect(await run("import", scratchFile("bad.csv", text))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
  });
});

describe("notes from a model", () => {
  const products = Array.from({ length: 12 }, (_, at) => ({
    id: `p${at}`,
    title: `Owl mug ${at}`,
    image: "https://pictures.example/owl.jpg",
  }));
  const idsIn = (request: ReceivedRequest) =>
    [...JSON.stringify(request).matchAll(/\\"id\\":\\"(p\d+)/g)].map((match) => match[1]!);
  const notesFor = (ids: string[]) => ({
    text: JSON.stringify({
      notes: ids.map((id) => ({ id, ...noteOf((field) => (field === "style" ? ["funny"] : [])) })),
    }),
  });

  async function shopWith(script: (request: ReceivedRequest, index: number) => ScriptedReply, variables = {}) {
    const server = await startModelServer(script);
    onTestFinished(server.close);
    const shop = await startShopWith({ ...server.variables, ...variables }, csvOf(products));
    const write = async (settings = {}) => {
      const counts = [];
      for await (const count of writeNotes(shop.services, createModel({ ...server.settings, retries: 0, ...settings })))
        counts.push(count);
      return counts;
    };
    return { ...shop, write, requests: server.requests, due: async () => (await noteProgress(shop.services)).due };
  }

  test.each(["chatCompletions", "responses"])(
    "over %s, are written in batches, once for each change of text",
    async (api) => {
      const { write, requests, importCsv, services, call } = await shopWith((request) => notesFor(idsIn(request)));
      expect([await write({ api }), await write({ api })]).toEqual([[10, 2], []]);
      expect(JSON.stringify(requests[0])).toMatch(/(?=.*json_schema)(?=.*pictures\.example)/);
      expect((await call("recommend_gifts", { style: ["funny"] })).meta.totalCandidates).toBe(12);

      await importNotes(services, [{ id: "p1", lists: { style: ["elegant"] } }], "merchant");
      await importCsv(
        csvOf(products.map((each, at) => (at < 2 ? { ...each, title: "Fox mug" } : { ...each, price: 25 }))),
      );
      await write({ api });
      expect(idsIn(requests.at(-1)!)).toEqual(["p0"]);
      expect((await readNotes(services.db, [{ id: "p1" }])).get("p1")?.note.style).toEqual(["elegant"]);
    },
  );

  test.each<[string, ScriptedReply]>([
    ["a 400", { status: 400 }],
    ["broken JSON", { text: '{"notes": [' }],
    ["an unknown id", notesFor(["stranger"])],
  ])("after %s, a batch is asked for again without its pictures", async (_, first) => {
    const { write, requests, due, services } = await shopWith((request, index) =>
      index === 0 ? first : notesFor(idsIn(request)),
    );
    await write();
    expect(JSON.stringify(requests[1])).not.toContain("pictures.example");
    expect([await due(), await services.db.note.count()]).toEqual([0, 12]);
  });

  test.each<[ScriptedReply, RegExp]>([
    [{ status: 429 }, /rate limit/],
    [{ silent: true }, /in time/],
  ])("after %j, what is written stays, and the next run goes on", async (failure, message) => {
    const { write, due } = await shopWith((request, index) => (index === 1 ? failure : notesFor(idsIn(request))));
    await expect(write({ timeoutMs: "silent" in failure ? 1500 : undefined })).rejects.toThrow(message);
    expect([await due(), await write(), await due()]).toEqual([2, [2], 0]);
  });

  test("a note that is written again keeps its restrictions, until the merchant lifts them", async () => {
    const { write, importCsv, services } = await shopWith((request) => notesFor(idsIn(request)));
    const note = async () => (await readNotes(services.db, [{ id: "p0" }])).get("p0")?.note;
    await importNotes(services, [{ id: "p0", lists: { contains: ["nuts"] } }]);
    await importCsv(csvOf(products.map((each) => ({ ...each, title: "Fox mug" }))));
    await write();
    expect(await note()).toMatchObject({ style: ["funny"], contains: ["nuts"] });
    await importNotes(services, [{ id: "p0", lists: { contains: [] } }], "merchant");
    expect((await note())?.contains).toEqual([]);
  });

  test("the job waits for the merchant's word, and stops at the daily limit", async () => {
    const { services, requests, due } = await shopWith((request) => notesFor(idsIn(request)), {
      OPENAI_DAILY_LIMIT: "1",
    });
    const run = () => writeNotesJob(services).run(new AbortController().signal);
    await run();
    expect(requests).toEqual([]);
    await saveSettings(services.db, { writesNotes: true });
    await run();
    expect([requests.length, await due()]).toEqual([1, 2]);
    expect((await services.storefront()).settings.notesFailure?.message).toMatch(/OPENAI_DAILY_LIMIT/);
  });
});

test("a list with unquoted commas loses no restriction, and a fence in a product's text ends no table", () => {
  expect(readNoteTable('id,description,contains\na,"Code:\n```\nhi",alcohol, nuts\nb,,blade')?.rows).toEqual([
    { id: "a", lists: { contains: ["alcohol", "nuts"] } },
    { id: "b", lists: { contains: ["blade"] } },
  ]);
});

test("a note does not make what is too personal for a funeral fit for one", async () => {
  const { services, shown } = await shopOf("Lace lingerie set", "Lace doily");
  const lists = { occasions: ["sympathy"] };
  await importNotes(
    services,
    ["Lace lingerie set", "Lace doily"].map((id) => ({ id, lists })),
  );
  expect(await shown([], { ideas: ["lace"], occasion: "sympathy" })).toEqual(["Lace doily"]);
});

test("an id with its accent typed apart is the catalog's", () => {
  expect(readNoteTable("id,kind\ncafe\u0301,mug")?.rows[0]?.id).toBe("caf\u00e9");
});
