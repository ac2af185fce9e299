import path from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../support/command";
import { newShopVariables, ROOT, scratchFolder } from "../support/scratch";

const variables = await newShopVariables();
const settings = (...args: string[]) => runCommand(["settings", ...args], variables, scratchFolder());

test("a setting is saved, read back and reset, from any folder", async () => {
  expect((await settings("time-zone", "Europe/Paris")).stderr).toContain(variables.GIFTGENIUS_DATA);
  expect((await settings("timeZone")).stdout).toBe("Europe/Paris\n");
  expect((await settings("timeZone", "")).stdout).toBe("UTC\n");
});

test("zones are given as JSON, and an icon as a file", async () => {
  await settings("zones", '[{"countries":["us","*"],"price":5,"workingDays":3}]');
  await settings("icon", path.join(ROOT, "public/icon.png"));
  expect(JSON.parse((await settings("--json")).stdout)).toMatchObject({
    zones: [{ countries: ["US", "*"], price: 5, workingDays: 3 }],
    icon: expect.stringMatching(/^data:image\/png;base64,/),
  });
});

test.each([
  [["colour", "red"], /no setting "colour"[^]*timeZone/],
  [["timeZone", "Paris"], /timeZone: must be an IANA time zone/],
  [["url", "javascript:alert(1)"], /url: must be a web address/],
  [["zones", "US 5"], /not valid JSON[^]*"workingDays"/],
  [["zones", '[{"countries":["USA"],"price":5,"workingDays":3}]'], /zones\.0\.countries\.0/],
])("%j is refused with its cause", async (args, message) => {
  expect(await settings(...args)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});
