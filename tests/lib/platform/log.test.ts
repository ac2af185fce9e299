import { expect, test } from "vitest";
import { createLog, logFault } from "@/lib/platform/log";
import { newToken } from "@/lib/platform/token";

test("a logged fault keeps its cause, but no address, token or quoted argument", () => {
  const lines: string[] = [];
  const log = createLog("info", { write: (line) => lines.push(line) });
  const token = newToken();
  const reference = logFault(
    log,
    new Error(`Invalid call: { name: "Sam" }\nRefused <sam@example.com> for ${token}`),
    "mail",
  );

  expect(JSON.parse(lines[0])).toMatchObject({
    level: "error",
    reference,
    err: { message: "Refused [address] for [token]" },
  });
  expect(lines.join()).not.toMatch(new RegExp(`Sam|example\\.com|${token}`));
});
