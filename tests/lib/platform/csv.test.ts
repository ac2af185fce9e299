import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { csvLine, unguardCell } from "@/lib/platform/csv";

test("text that a spreadsheet would run gets an apostrophe, and numbers do not", () => {
  expect(csvLine(["=1+1", "+49 30", "-x", "@a", "a;=b", -5, null, "plain"])).toBe(
    `'=1+1,'+49 30,'-x,'@a,"a;=b",-5,,plain\r\n`,
  );
});

test("every cell is safe, and reads back as it was", () => {
  const cell = fc.string({ unit: fc.constantFrom(..."=+-@'\",; \t\r\na") });
  fc.assert(
    fc.property(fc.array(cell, { minLength: 2 }), (cells) => {
      const [written = []]: string[][] = parse(csvLine(cells));
      expect(written.filter((text) => /^\s*[=+\-@]/.test(text))).toEqual([]);
      expect(written.map(unguardCell)).toEqual(cells);
    }),
    { seed: 4 },
  );
});
