import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/scratch";
import { breaks, type Contract } from "./breaks";
import { currentContract } from "./contract";
import { documented } from "./documented";
import { RELEASED, releases } from "./releases";
import { UPGRADE_STEPS } from "./upgrade-steps";

const current = await currentContract();

test.each(releases())("a program written against %s still works, or has an upgrade step", (version) => {
  const released = JSON.parse(readFileSync(path.join(RELEASED, version, "contract.json"), "utf8"));
  expect(breaks(released, current).filter((found) => !(found in UPGRADE_STEPS))).toEqual([]);
});

test("the changelog gives each upgrade step", () => {
  const changelog = readFileSync(path.join(ROOT, "CHANGELOG.md"), "utf8");
  expect(Object.values(UPGRADE_STEPS).filter((words) => !changelog.includes(words))).toEqual([]);
});

test("a release promises the names that its manual shows, and no others", () => {
  const { names } = documented(current);
  expect(names).toEqual(
    expect.arrayContaining([
      "command import --replace",
      "command orders paid ARG",
      "resource ui://giftgenius/cards-v1.html",
      "route GET /orders/*",
      "variable TRUST_PROXY",
    ]),
  );
  for (const name of ["command import --queued", "route POST /orders/*/*"]) expect(names).not.toContain(name);
});

function changed(change: (contract: Contract) => unknown) {
  const copy = structuredClone(current);
  change(copy);
  return breaks(current, copy);
}

const request = ({ inputs }: Contract) => inputs.recommend_gifts;
const card = ({ outputs }: Contract) => outputs.recommend_gifts.properties!.items.items!;

test.each<[string, (contract: Contract) => unknown]>([
  ["route GET /api/health is gone", (c) => (c.names = c.names.filter((name) => !name.endsWith("/api/health")))],
  [
    "command import --replace is gone",
    (c) => (c.names = c.names.filter((name) => name !== "command import --replace")),
  ],
  ["input.get_gift is gone", (c) => delete c.inputs.get_gift],
  ["input.settings.zones is gone", (c) => delete c.inputs.settings.properties!.zones],
  ["input.recommend_gifts changed its required", (c) => (request(c).required = ["budget"])],
  ["input.recommend_gifts.limit changed its maximum", (c) => (request(c).properties!.limit.maximum = 5)],
  ["input.recommend_gifts.delivery changed its enum", (c) => request(c).properties!.delivery.enum!.pop()],
  ["output.recommend_gifts.items[].reason is gone", (c) => delete card(c).properties!.reason],
  ["output.recommend_gifts.items[].score changed its type", (c) => (card(c).properties!.score.type = "string")],
  ["output.recommend_gifts.items[] changed its required", (c) => card(c).required!.pop()],
])("the check notices when %s", (found, change) => {
  expect(changed(change)).toEqual([found]);
});

test("additions and wider inputs are no break", () => {
  const widen = (contract: Contract) => {
    contract.names.push("route GET /new");
    Object.assign(request(contract).properties!, { colour: { type: "string" } }).limit.maximum = 9;
    card(contract).properties!.badge = { type: "string" };
  };
  expect(changed(widen)).toEqual([]);
});
