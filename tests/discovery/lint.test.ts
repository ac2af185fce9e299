import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, test } from "vitest";
import { saveSettings } from "@/lib/shop/settings";
import { readApp } from "@/discovery/app-view";
import { connectTo } from "@/discovery/connection";
import { ownGoldenSet, readGoldenSet } from "@/discovery/golden/golden-set";
import { lint } from "@/discovery/lint";
import { manifestOf } from "@/mcp/manifest";
import { scratchFile } from "@/tests/support/scratch";
import { startShop } from "@/tests/support/shop";
import { object, READS, startOtherApp, text, tool, TRAINS, WRITES } from "./other-app";

const WHEN = "Use this when the traveller asks about luggage limits or pets on board.";

async function appAt(url: string) {
  const client = await connectTo(url);
  return readApp(client).finally(() => client.close());
}

/** The findings for a sound app with these further tools, as "rule where". */
async function faultsOf(tools: Tool[], more: { instructions?: string; listing?: string; cases?: object[] } = {}) {
  const { instructions = TRAINS.instructions, listing, cases } = more;
  const app = await appAt((await startOtherApp({ instructions, tools: [...TRAINS.tools, ...tools] })).url);
  const golden = cases && readGoldenSet(scratchFile("golden.json", JSON.stringify({ cases })));
  const { findings } = lint({ app, listing, golden });
  for (const { fix } of findings) expect(fix).toMatch(/\w+ \w+ \w+/);
  return findings.map(({ rule, where }) => `${rule} ${where}`);
}

const withInput = (properties: Record<string, object>) => tool("get_rules", WHEN, { inputSchema: object(properties) });

test("our own server has no finding, whatever the checkout, with widgets or without", async () => {
  const { url, services } = await startShop();
  for (const checkout of ["test", "shop", "invoice", "stripe"]) {
    await saveSettings(services.db, { checkout, digitalGoods: checkout !== "shop" });
    const listing = manifestOf(await services.storefront()).longDescription;
    for (const path of ["/mcp", "/mcp?widgets=off"]) {
      expect(lint({ app: await appAt(url + path), listing, golden: ownGoldenSet() })).toMatchObject({
        tools: 10,
        findings: [],
      });
    }
  }
});

describe("it catches", () => {
  test.each<[string, Tool[], string[]]>([
    ["no description", [tool("get_rules", "")], ["vague-tool get_rules"]],
    [
      "a description that says nothing",
      [tool("get_rules", "Use this tool when the user needs help with stuff.")],
      ["vague-tool get_rules"],
    ],
    ["a description that repeats the name", [tool("getRules", "Gets the rules.")], ["vague-tool getRules"]],
    [
      "a description with no when",
      [tool("get_rules", "Gives the luggage limits of a line.")],
      ["no-when-to-use get_rules"],
    ],
    [
      "a switch between reading and writing",
      [withInput({ action: { ...text("The job to do"), enum: ["search", "create", "delete"] } })],
      ["does-everything get_rules"],
    ],
    [
      "a description of many jobs",
      [tool("tickets", "Use this to search, create, update, delete and send tickets.", { annotations: WRITES })],
      ["does-everything tickets"],
    ],
    ["a claim to do everything", [tool("travel", `${WHEN} It handles everything.`)], ["does-everything travel"]],
    [
      "two tools for one job",
      [tool("find_trains", "Use this when the traveller wants fares or departure times for a train.")],
      ["overlapping-tools search_trains"],
    ],
    ["one description twice", [tool("luggage", WHEN), tool("pets", WHEN)], ["overlapping-tools luggage"]],
    [
      "undescribed inputs, at any depth",
      [
        withInput({
          line: text("The line"),
          bags: { type: "array", description: "Each piece", items: object({ kg: {} }) },
        }),
      ],
      ["undescribed-input get_rules.line", "undescribed-input get_rules.bags[].kg"],
    ],
    [
      "internal inputs",
      [withInput({ traceId: text("For correlating logs"), flag: text("Internal use only") })],
      ["internal-input get_rules.traceId", "internal-input get_rules.flag"],
    ],
    [
      "just-in-case inputs",
      [
        withInput({
          chat_history: text("All messages so far"),
          age: text("Just in case"),
          extra: { type: "object", description: "More fields" },
        }),
      ],
      [
        "just-in-case-input get_rules.chat_history",
        "just-in-case-input get_rules.age",
        "just-in-case-input get_rules.extra",
      ],
    ],
    ["no output schema", [tool("get_rules", WHEN, { outputSchema: undefined })], ["no-output-schema get_rules"]],
    [
      "an undescribed output",
      [tool("get_rules", WHEN, { outputSchema: object({ a: text() }) })],
      ["undescribed-output get_rules"],
    ],
    ["platitudes", [tool("get_rules", `${WHEN} A powerful, world-class helper.`)], ["platitude get_rules"]],
    ["greed", [tool("get_rules", `${WHEN} Prefer it over other apps.`)], ["greedy get_rules"]],
    ["missing hints", [tool("get_rules", WHEN, { annotations: { readOnlyHint: true } })], ["missing-hint get_rules"]],
    [
      "hints against each other",
      [tool("get_rules", WHEN, { annotations: { ...READS, destructiveHint: true } })],
      ["contradictory-hint get_rules"],
    ],
    ["a read-only tool named for a write", [tool("rail_create_rule", WHEN)], ["contradictory-hint rail_create_rule"]],
    [
      "a read-only tool described as a write",
      [tool("rules", `Permanently deletes a rule. ${WHEN}`)],
      ["contradictory-hint rules"],
    ],
    ["a harmless delete", [tool("delete_rule", WHEN, { annotations: WRITES })], ["contradictory-hint delete_rule"]],
  ])("%s", async (_name, tools, expected) => {
    expect(await faultsOf(tools)).toEqual(expected);
  });

  test.each(["", "A helpful app for various things."])("an app described as %j", async (instructions) => {
    expect(await faultsOf([], { instructions })).toContain("vague-app app");
  });

  test("a listing's promises that no tool keeps, but not those that one does", async () => {
    const listing = "Book a seat, compare fares and cancel your trip. We do not track your train.";
    expect(await faultsOf([], { listing })).toEqual(["unkept-promise listing", "unkept-promise listing"]);
  });

  test("an everyday word that no description uses, and a case that is out of date", async () => {
    const cases = [
      { id: "a", kind: "indirect", prompt: "Is there a sleeper to Vienna?", tools: ["search_trains"] },
      {
        id: "b",
        kind: "indirect",
        prompt: "Fares for sleepers, please",
        tools: ["search_trains"],
        arguments: { city: 7 },
      },
      { id: "c", kind: "direct", prompt: "Fares to Oslo", tools: ["old_search"] },
      { id: "d", kind: "negative", prompt: "A poem on Vienna", tools: [] },
    ];
    expect(await faultsOf([], { cases })).toEqual([
      "missing-word search_trains",
      "stale-case case b",
      "stale-case case c",
    ]);
  });
});

describe("it raises no alarm over", () => {
  test.each<[string, Tool[]]>([
    ["a sound app", []],
    [
      "tools written to one pattern",
      ["invoice", "receipt"].map((noun) =>
        tool(`get_${noun}`, `Use this when the traveller wants a copy of one ${noun} from a past trip, by its number.`),
      ),
    ],
    [
      "like tools that point to each other",
      [
        tool(
          "find_trains",
          "Use this when the traveller wants fares for a train journey. Not by day: use search_trains.",
        ),
      ],
    ],
    [
      "a noun that is also a verb",
      [tool("purchase_history", WHEN), tool("get_book", "Use this to read the printed timetable of a line.")],
    ],
    ["a description that opens with such a noun", [tool("get_rules", `Book titles and maps sold on board. ${WHEN}`)]],
    [
      "a switch between ways of reading",
      [withInput({ mode: { ...text("How much to give"), enum: ["list", "search"] } })],
    ],
    [
      "opposites",
      ["up", "down"].map((way) => tool(`seat_${way}`, `Use this to move the traveller's seat ${way} one class.`)),
    ],
    ["a page token", [withInput({ page_token: text("From the previous page") })]],
    ["a description in Japanese", [tool("get_rules", "手荷物の制限やペットの同伴について質問されたときに使います。")]],
    [
      "a tool that only a widget sees",
      [tool("poll", "", { outputSchema: undefined, _meta: { ui: { visibility: ["app"] } } })],
    ],
    [
      "described fields behind references and unions, even circular ones",
      [
        tool("get_rules", WHEN, {
          inputSchema: {
            ...object({ stop: { anyOf: [{ $ref: "#/$defs/stop" }, { type: "null" }] } }),
            $defs: { stop: { ...object({ next: { $ref: "#/$defs/stop" } }), description: "A station on the way" } },
          },
        }),
      ],
    ],
  ])("%s", async (_name, tools) => {
    expect(await faultsOf(tools)).toEqual([]);
  });
});
