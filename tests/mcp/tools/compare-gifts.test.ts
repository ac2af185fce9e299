import { expect, test } from "vitest";
import type { Comparison } from "@/lib/contracts/comparison";
import { startShop } from "../../support/shop";

const { call, callForError } = await startShop(
  "id,title,price,currency,category,delivery,min_age,options",
  "chess,Chess set,30,USD,Games,physical,6,Wood=Oak",
  "chess,,32,USD,,,,Wood=Ash",
  "lessons,Chess lessons,45,USD,Games,digital,,",
);

test("only what differs is listed, in the order asked", async () => {
  const { gifts, differences } = await call<Comparison>("compare_gifts", { giftIds: ["lessons", "chess"] });
  expect(gifts.map(({ id }) => id)).toEqual(["lessons", "chess"]);
  expect(differences).toEqual([
    { aspect: "price", label: "Price", values: ["$45", "$30 – $32"] },
    { aspect: "delivery", label: "Delivery", values: ["By e-mail", "Shipped"] },
    { aspect: "choices", label: "Choices", values: ["—", "Wood: Oak, Ash"] },
    { aspect: "minAge", label: "Age", values: ["—", "6+"] },
  ]);
});

test("an unknown or repeated id is named", async () => {
  expect(await callForError("compare_gifts", { giftIds: ["chess", "go"] })).toContain('"go"');
  expect(await callForError("compare_gifts", { giftIds: ["chess", "chess"] })).toMatch(/different ids/);
});
