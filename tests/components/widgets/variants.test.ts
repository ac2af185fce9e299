import fc from "fast-check";
import { expect, test } from "vitest";
import type { Variant } from "@/components/bridge/results";
import { optionGroups } from "@/components/widgets/detail/variants";

function variant(id: string, options: Record<string, string>, available = true): Variant {
  return { id, options, available, sku: undefined, image: undefined, price: { amount: 10, currency: "USD" } };
}

test("a choice keeps the other choices where it can, and is struck through where it cannot", () => {
  const variants = [
    variant("red-s", { Colour: "Red", Size: "S", Fabric: "Wool" }),
    variant("red-m", { Colour: "Red", Size: "M", Fabric: "Wool" }, false),
    variant("blue-m", { Colour: "Blue", Size: "M", Fabric: "Wool" }),
    variant("blue-s", { Colour: "Blue", Size: "S", Fabric: "Wool" }),
  ];
  expect(optionGroups(variants, variants[0])).toMatchObject([
    { name: "Colour", chosen: "Red", choices: [{}, { value: "Blue", variant: { id: "blue-s" }, soldOut: false }] },
    { name: "Size", chosen: "S", choices: [{}, { value: "M", variant: { id: "blue-m" }, soldOut: true }] },
  ]);
});

test("every variant in stock can be reached by choosing, however the shop names its options", () => {
  const value = fc.constantFrom("a", "b", "c");
  const options = fc.oneof(fc.record({ Size: value, Colour: value }), fc.record({ Size: value }, { requiredKeys: [] }));
  const full = fc.uniqueArray(fc.record({ Size: value, Colour: value }), { selector: JSON.stringify, minLength: 2 });
  fc.assert(
    fc.property(fc.oneof(fc.array(options, { minLength: 2 }), full), (all) => {
      const variants = all.map((entry, index) => variant(`v${index}`, entry));
      const reached = new Set<Variant | undefined>([undefined]);
      for (const current of reached) {
        for (const { choices } of optionGroups(variants, current)) choices.forEach((next) => reached.add(next.variant));
      }
      expect(reached.size).toBe(variants.length + 1);
    }),
    { seed: 1, numRuns: 2_000 },
  );
});
