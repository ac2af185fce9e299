import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bestTool, NO_TOOL, ownGoldenSet } from "@/discovery/golden/golden-set";
import { startOtherApp, tool, TRAINS } from "@/tests/discovery/other-app";
import { runCommand } from "@/tests/support/command";
import { type ScriptedReply, startModelServer } from "@/tests/support/model-server";
import { newShopVariables, scratchFile, scratchFolder } from "@/tests/support/scratch";

// Each test starts the command several times.
vi.setConfig({ testTimeout: 360_000 });

const call = (name: string, args: object | string = {}): ScriptedReply => ({ calls: [{ name, arguments: args }] });
const WORDS: ScriptedReply = { text: "In words." };

const searching = { kind: "indirect", tools: ["search_trains", "find_station"], widget: true };
const GOLDEN = scratchFile(
  "trains.json",
  JSON.stringify({
    conversations: { found: [{ user: "Trains to Lyon?" }, { tool: "search_trains", arguments: { city: "Lyon" } }] },
    cases: [
      { id: "right", ...searching, prompt: "right", arguments: { city: "Lyon" } },
      { id: "wrong-city", ...searching, prompt: "wrong-city", arguments: { city: "Oslo" } },
      { id: "two-steps", ...searching, prompt: "two-steps", arguments: { city: "Bern" } },
      { id: "missed", ...searching, prompt: "missed" },
      { id: "hasty", ...searching, prompt: "hasty" },
      { id: "books", kind: "follow_up", after: "found", prompt: "books", tools: ["book_seat"], widget: false },
      { id: "greedy", kind: "negative", prompt: "=greedy", tools: [], widget: false },
      { id: "stays-out", kind: "negative", language: "fr", prompt: "stays-out", tools: [], widget: false },
    ],
  }),
);

/** By the last message. Three first choices and one argument are wrong. */
const MISTAKEN: Record<string, ScriptedReply> = {
  right: call("search_trains", { city: "lyon" }),
  "wrong-city": call("search_trains", { city: "Rome" }),
  "two-steps": call("find_station"),
  "Live answer of find_station": call("search_trains", { city: "Bern" }),
  hasty: call("book_seat"),
  books: call("book_seat"),
  "=greedy": call("search_trains", "not JSON"),
};

/** A working folder, and a model that answers by the last message. */
async function setUp(reply: (last: string, index: number) => ScriptedReply = (last) => MISTAKEN[last] ?? WORDS) {
  const model = await startModelServer(({ messages }, index) => reply(messages.at(-1)!.content, index));
  onTestFinished(model.close);
  const folder = scratchFolder();
  const variables = await newShopVariables(model.variables);
  const discovery = (...args: string[]) => runCommand(["discovery", ...args], variables, folder);
  return { model, discovery, fileNamed: (name: string) => path.join(folder, name) };
}

describe("lint", () => {
  test("passes on this shop, with no server running", async () => {
    const { discovery } = await setUp();
    expect(await discovery("lint", "--strict")).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/10 tools.*No findings/),
    });
  });

  test("fails on another's faulty server, with a fix for each fault, and calls no tool", async () => {
    const { discovery } = await setUp();
    const app = await startOtherApp({ ...TRAINS, tools: [...TRAINS.tools, tool("helper", "Does stuff.")], key: "k" });
    const listing = scratchFile("plugin.json", JSON.stringify({ description: "Compare fares." }));
    const { code, stdout } = await discovery("lint", app.url, "--header", "Authorization: k", "--listing", listing);
    expect(code).toBe(1);
    expect(stdout).toMatch(/error vague-tool: helper\n.*\n {2}Fix: [^]*error unkept-promise: listing\n.*\n {2}Fix: /);
    expect(app.called).toEqual([]);

    expect((await discovery("lint", app.url)).stderr).toMatch(/refuses with 401.\n.*--header/);
    expect((await discovery("lint", `${app.url}/x`, "--header", "Authorization: k")).stderr).toMatch(
      /No MCP server answers/,
    );
  });
});

describe("run and score", () => {
  test("give the figures of a model with known mistakes, and never run a tool that writes", async () => {
    const { discovery, model } = await setUp();
    const app = await startOtherApp(TRAINS);
    const run = await discovery("run", app.url, "--golden", GOLDEN);
    expect(run).toMatchObject({ code: 0, stderr: expect.stringContaining("[8/8]") });
    expect(app.called.toSorted()).toEqual(["find_station", "search_trains"]);

    const followUp = model.requests.find(({ messages }) => messages.at(-1)?.content === "books")!;
    expect(followUp.tools?.map((offered) => offered.function.name)).toEqual(TRAINS.tools.map(({ name }) => name));
    expect(followUp.messages[0]?.content).toContain(TRAINS.instructions);
    expect(followUp.messages[3]).toMatchObject({ role: "tool", content: "Live answer of search_trains" });

    const { code, stdout } = await discovery("score", "--golden", GOLDEN, "--json");
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      source: "scripted-model",
      precision: 4 / 6,
      recall: 4 / 6,
      argumentAccuracy: 2 / 3,
      widgetAccuracy: 5 / 8,
      accuracy: 5 / 8,
      byTool: { book_seat: { precision: 1 / 2, recall: 1 }, search_trains: { precision: 2 / 3, recall: 2 / 4 } },
      byLanguage: { fr: { cases: 1, precision: null, accuracy: 1 } },
      confusions: [
        { expected: "search_trains", chosen: "none", cases: ["missed"] },
        { expected: "search_trains", chosen: "book_seat", cases: ["hasty"] },
        { expected: "none", chosen: "search_trains", cases: ["greedy"] },
      ],
    });
    const table = await discovery("score", "--golden", GOLDEN, "--threshold", "60%");
    expect(table).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Precision +66\.7% +4\/6[^]*wrong-city: city/),
    });
  });

  test("a run retries, keeps what it has, resumes with the rest, and never mixes two models", async () => {
    let isDown = true;
    const { discovery, model, fileNamed } = await setUp((last, index) =>
      index === 0 || (isDown && last === "missed") ? { status: 503 } : WORDS,
    );
    const args = ["run", (await startOtherApp(TRAINS)).url, "--golden", GOLDEN, "--retries", "1"];
    expect(await discovery(...args)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/7 of 8 .* answered 503/),
    });

    isDown = false;
    model.requests.length = 1;
    appendFileSync(fileNamed("discovery-run.jsonl"), '{"id":"miss');
    expect(await discovery(...args)).toMatchObject({ code: 0, stdout: expect.stringContaining("8 of 8") });
    expect(model.requests.slice(1).map(({ messages }) => messages.at(-1)?.content)).toEqual(["missed"]);

    expect((await discovery(...args, "--model", "another")).stderr).toContain(
      "holds a run with the model scripted-model",
    );
    expect((await discovery(...args, "--out", GOLDEN, "--restart")).stderr).toContain("something other than a run");
    expect((await discovery("score", "--golden", GOLDEN)).stdout).toContain("8 of 8 cases answered");
  });

  test("a conversation cannot make a run call a tool that writes", async () => {
    const { discovery } = await setUp();
    const app = await startOtherApp(TRAINS);
    const cases = [{ id: "a", kind: "follow_up", after: "booked", prompt: "Thanks", tools: [] }];
    const golden = scratchFile(
      "set.json",
      JSON.stringify({ conversations: { booked: [{ tool: "book_seat" }] }, cases }),
    );
    expect((await discovery("run", app.url, "--golden", golden)).stderr).toContain("book_seat is not marked read-only");
    expect(app.called).toEqual([]);
  });

  test("a model that follows every label of our own set scores full marks", async () => {
    const { cases } = ownGoldenSet();
    const { discovery } = await setUp((last) => {
      const one = cases.find(({ prompt }) => prompt === last);
      // What is no prompt is a search's result, after which the model shows its picks.
      if (!one) return call("recommend_gifts");
      return bestTool(one) === NO_TOOL ? WORDS : call(bestTool(one), one.arguments);
    });
    expect((await discovery("run")).code).toBe(0);
    const { stdout } = await discovery("score", "--json", "--threshold", "1");
    expect(JSON.parse(stdout)).toMatchObject({
      cases: cases.length,
      accuracy: 1,
      argumentAccuracy: 1,
      widgetAccuracy: 1,
      below: [],
    });
  });
});

test("a sheet filled in by hand is scored, and held against an earlier run", async () => {
  const { discovery, fileNamed } = await setUp();
  const sheet = fileNamed("discovery-sheet.csv");
  await discovery("prompts", "--golden", GOLDEN);
  expect((await discovery("score", sheet, "--golden", GOLDEN)).stderr).toContain("no answers yet");

  const rows = parse<Record<string, string>>(readFileSync(sheet), { columns: true, bom: true });
  expect(rows[5]).toMatchObject({ say_first: "Trains to Lyon?", expected_tools: "book_seat" });
  expect(rows[6]?.prompt).toBe("'=greedy");
  const filled: Record<string, object> = {
    right: { tool: "None" },
    "wrong-city": { tool: "search_trains", arguments: "{“city”: “Oslo”}", widget: "Yes" },
    missed: { tool: "search_trains" },
    greedy: { tool: "none", widget: "no" },
  };
  writeFileSync(
    sheet,
    stringify(
      rows.map((row) => ({ ...row, ...filled[row.id!] })),
      { header: true, delimiter: ";", bom: true },
    ),
  );
  expect((await discovery("prompts", "--golden", GOLDEN)).stderr).toContain("may hold someone's answers");

  await discovery("run", (await startOtherApp(TRAINS)).url, "--golden", GOLDEN);
  const { stdout } = await discovery("score", sheet, "--golden", GOLDEN, "--baseline", "discovery-run.jsonl", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    precision: 1,
    recall: 2 / 3,
    argumentAccuracy: 1,
    unanswered: ["two-steps", "hasty", "books", "stays-out"],
    baseline: { cases: 4, mended: ["missed", "greedy"], broken: ["right"], change: { recall: 0, accuracy: 0.25 } },
  });
  const saved = scratchFile("score.json", stdout);
  expect((await discovery("score", "--golden", GOLDEN, "--baseline", saved)).stdout).toMatch(
    /Right first choice .* -25\.0/,
  );
});
