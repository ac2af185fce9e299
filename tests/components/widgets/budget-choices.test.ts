import { expect, test } from "vitest";
import { budgetChoices } from "@/components/widgets/wizard/answers";

function prices(lowest: number, typical: number, highest: number) {
  const money = (amount: number) => ({ amount, currency: "USD" });
  return { lowest: money(lowest), typical: money(typical), highest: money(highest) };
}

test.each([
  [prices(5, 42, 500), [25, 50, 100, 200]],
  [prices(800, 4_400, 60_000), [2_500, 5_000, 10_000, 20_000]],
  [prices(38, 42, 49), [50]],
  [prices(0, 0, 0), []],
  [undefined, []],
])("the wizard's budgets suit the prices %j", (range, expected) => {
  expect(budgetChoices(range)).toEqual(expected);
});
