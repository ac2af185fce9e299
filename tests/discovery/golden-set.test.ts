import { expect, test } from "vitest";
import { readApp, widgetUri } from "@/discovery/app-view";
import { bestTool, KINDS, NO_TOOL, ownGoldenSet, readGoldenSet } from "@/discovery/golden/golden-set";
import { TOOLS } from "@/mcp/tools";
import { scratchFile } from "@/tests/support/scratch";
import { startShop } from "@/tests/support/shop";

const { cases, conversations } = ownGoldenSet();
const demo = await startShop();

test("the set has 150 cases or more: every kind in each of seven languages or more, and every tool", () => {
  expect(cases.length).toBeGreaterThanOrEqual(150);
  expect(new Set(cases.map(({ prompt }) => prompt)).size).toBe(cases.length);
  const languages = new Set(cases.map(({ language }) => language));
  expect(languages.size).toBeGreaterThanOrEqual(7);
  expect(new Set(cases.map(({ language, kind }) => `${language} ${kind}`)).size).toBe(languages.size * KINDS.length);
  expect(new Set(cases.map(bestTool))).toEqual(
    new Set([NO_TOOL, ...TOOLS.flatMap(({ name, widgetsOnly }) => (widgetsOnly ? [] : name))]),
  );
});

test("all arguments, expected or earlier in a conversation, are valid for their tool", () => {
  const calls = [
    ...cases.filter((one) => bestTool(one) !== NO_TOOL).map((one) => ({ ...one, tool: bestTool(one) })),
    ...Object.values(conversations).flatMap((turns) => turns.filter((turn) => "tool" in turn)),
  ];
  const isValid = (call: (typeof calls)[number]) =>
    TOOLS.find(({ name }) => name === call.tool)?.input.safeParse(call.arguments ?? {}).success;
  expect(calls.filter((call) => !isValid(call))).toEqual([]);
});

test("a case expects a widget exactly when its best tool has one, or leads to cards", async () => {
  const { tools } = await readApp(demo.client);
  const hasWidget = (name: string) => Boolean(widgetUri(tools.find((tool) => tool.name === name)));
  expect(
    cases.filter(
      (one) => bestTool(one) !== "search_gifts" && one.widget !== undefined && one.widget !== hasWidget(bestTool(one)),
    ),
  ).toEqual([]);
});

test.each(cases.filter((one) => ["recommend_gifts", "similar_gifts"].includes(bestTool(one))))(
  "$id finds gifts in the demo",
  async (one) => {
    const { items } = await demo.call(bestTool(one), { ...one.arguments, locale: one.language });
    expect(items.length).toBeGreaterThan(0);
  },
);

test.each(cases.filter((one) => bestTool(one) === "search_gifts"))("$id finds candidates in the demo", async (one) => {
  const { candidates } = await demo.call<{ candidates: object[] }>("search_gifts", {
    ...one.arguments,
    locale: one.language,
  });
  expect(candidates.length).toBeGreaterThan(0);
});

test("the other cases name gifts that the demo sells", async () => {
  const naming = cases.filter(({ arguments: args = {} }) => (args.giftId ?? args.giftIds ?? args.add) !== undefined);
  expect(naming.length).toBeGreaterThan(30);
  for (const one of naming) await demo.call(bestTool(one), one.arguments);
});

test("a shop with its own name is asked for by that name", () => {
  expect(ownGoldenSet('Jo\'s "$&" Toys').cases.map(({ prompt }) => prompt)).toContain('Open Jo\'s "$&" Toys');
});

const sound = { id: "a", kind: "direct", prompt: "Hello", tools: [] };

test.each([
  ["{", /not valid JSON/],
  [JSON.stringify({ cases: [{ ...sound, kind: "other" }] }), /cases\.0\.kind/],
  [JSON.stringify({ cases: [sound, sound] }), /cases\.1: repeats the id "a"/],
  [JSON.stringify({ cases: [{ ...sound, after: "constructor" }] }), /which is no conversation/],
  [JSON.stringify({ cases: [{ ...sound, args: {} }] }), /cases\.0.*"args"/],
])("a faulty set is refused with the place of the fault: %s", (content, message) => {
  expect(() => readGoldenSet(scratchFile("golden.json", content))).toThrow(message);
});
