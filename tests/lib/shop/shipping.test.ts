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
  expect([arrivalDate(thursday, home, null), arrivalDate(thursday, home, 5)]).toEqual(["2026-12-21", "2026-12-29"]);
});

test.each([
  ["New Year's Day, wherever that is", "2026-12-30", ["*"], {}, "2027-01-04"],
  ["Thanksgiving", "2026-11-24", ["US"], {}, "2026-11-27"],
  ["one country's holiday, while the country is open", "2026-11-24", ["CA", "US"], {}, "2026-11-27"],
  ["no other country's holiday", "2026-11-24", ["CA", "US"], { country: "CA" }, "2026-11-26"],
  ["a holiday of a week", "2026-12-30", ["*"], { country: "RU" }, "2027-01-11"],
  ["the lunar new year", "2026-02-13", ["*"], { country: "KR" }, "2026-02-20"],
])("arrival waits for %s", (_, today, countries, route, arrival) => {
  expect(arrivalDate(today, { ...home, countries }, null, route)).toBe(arrival);
});

test("the shop's own holidays hold up its work, and same-day delivery waits for a working day", () => {
  const inTokyo = { country: "US", timeZone: "Asia/Tokyo" };
  expect(arrivalDate("2026-05-01", home, 1, inTokyo)).toBe("2026-05-11");
  const courier = { ...home, workingDays: 0 };
  expect(["2026-12-31", "2027-01-01"].map((day) => arrivalDate(day, courier, 0))).toEqual(["2026-12-31", "2027-01-04"]);
});

test("today is the shop's, not the server's", () => {
  const now = new Date("2026-12-24T20:00:00Z");
  expect([todayIn("Asia/Tokyo", now), todayIn("America/New_York", now)]).toEqual(["2026-12-25", "2026-12-24"]);
});
