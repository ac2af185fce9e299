import fc from "fast-check";
import { expect, test } from "vitest";
import { shadesOf } from "@/lib/catalog/look";

function luminance(hex: string) {
  const channels = [...Buffer.from(hex.slice(1), "hex")].map((value) => value / 255);
  const linear = channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * linear[0]! + 0.7152 * linear[1]! + 0.0722 * linear[2]! + 0.05;
}

test("any accent can be read on the page and under its label, and a good one is kept", () => {
  expect(shadesOf("#1a6b54", "light").accent).toBe("#1a6b54");
  fc.assert(
    fc.property(fc.nat(0xffffff), fc.constantFrom("light", "dark"), (number, theme) => {
      const { accent, soft, on } = shadesOf(`#${number.toString(16).padStart(6, "0")}`, theme);
      for (const other of [soft, on, theme === "light" ? "#faf9f7" : "#212121"]) {
        const levels = [accent, other].map(luminance);
        expect(Math.max(...levels) / Math.min(...levels)).toBeGreaterThanOrEqual(4.5);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
