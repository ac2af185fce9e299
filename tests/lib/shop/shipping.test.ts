import { expect, test } from "vitest";
import { todayIn } from "@/lib/shop/calendar";
import { arrivalDate, shippingPrice, zoneFor } from "@/lib/shop/shipping";

const home = { countries: ["US"], price: 4.99, freeOver: 50, workingDays: 2 };
const abroad = { countries: ["*"], price: 20, workingDays: 10 };

test("a named country beats everywhere else, whatever their order", () => {
  expect([zoneFor([abroad, home], "US"), zoneFor([abroad, home], "FR"), zoneFor([home], "FR")]).toEqual([
    home,
    abroad,
    undefined,
  ]);
});

test("shipping is free from the stated amount on", () => {
  expect([4999n, 5000n].map((subtotal) => shippingPrice(home, subtotal, "USD"))).toEqual([499n, 0n]);
});

test("weekends do not count towards arrival", () => {
  const thursday = "2026-12-17";
  expect([arrivalDate(thursday, home, null), arrivalDate(thursday, home, 5)]).toEqual(["2026-12-21", "2026-12-28"]);
});

test("today is the shop's, not the server's", () => {
  const now = new Date("2026-12-24T20:00:00Z");
  expect([todayIn("Asia/Tokyo", now), todayIn("America/New_York", now)]).toEqual(["2026-12-25", "2026-12-24"]);
});
