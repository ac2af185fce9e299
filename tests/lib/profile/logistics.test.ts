import { expect, test } from "vitest";
import { NO_CEILING } from "@/lib/contracts/money";
import { readProfile } from "@/lib/profile";

function read(description: string, locale = "en") {
  return readProfile({ description }, { locale, shopCurrency: "USD", today: "2026-12-10" });
}

test.each([
  ["en", "it must arrive by December 30", "2026-12-30"],
  ["en", "in 3 days", "2026-12-13"],
  ["en", "I need it by Friday", "2026-12-11"],
  ["en", "before January 5", "2027-01-05"],
  ["fr", "il doit arriver avant le 30 décembre", "2026-12-30"],
  ["fr", "dans 3 jours", "2026-12-13"],
  ["de", "es muss bis zum 30. Dezember ankommen", "2026-12-30"],
  ["de", "in 3 Tagen", "2026-12-13"],
  ["es", "tiene que llegar antes del 30 de diciembre", "2026-12-30"],
  ["es", "en 3 días", "2026-12-13"],
  ["ru", "доставить до 30 декабря", "2026-12-30"],
  ["ru", "через 3 дня", "2026-12-13"],
  ["ja", "12月30日までに届けて", "2026-12-30"],
])("%s: %s is a date and nothing else", (locale, description, neededBy) => {
  const profile = read(description, locale);
  expect(profile).toMatchObject({ neededBy, segments: ["general"], notUnderstood: [] });
  expect([profile.budget, profile.recipient.age]).toEqual([undefined, undefined]);
});

test.each(["we met on June 5", "she loves the sun", "my son is 18 months", "married for 10 years", "within $30"])(
  "%s sets no date",
  (description) => expect(read(description).neededBy).toBeUndefined(),
);

test("a date leaves the budget beside it alone", () => {
  expect(read("likes chess, up to $50, must arrive by December 28")).toMatchObject({
    segments: ["chess"],
    budget: { max: 50 },
    neededBy: "2026-12-28",
  });
});

test.each([
  ["en", "he lives in Canada", "CA"],
  ["en", "ship it to the UK", "GB"],
  ["fr", "elle habite aux États-Unis", "US"],
  ["de", "er wohnt in der Schweiz", "CH"],
  ["es", "vive en México", "MX"],
  ["ru", "он живёт в Канаде", "CA"],
  ["ja", "カナダに住んでいます", "CA"],
  ["en", "she loves Japan", undefined],
])("%s: %s goes to %s", (locale, description, country) => {
  expect(read(description, locale).recipient.country).toBe(country);
});

test.each([
  ["en", "6 people, $300 in total"],
  ["en", "gifts for 6 colleagues, $50 each"],
  ["fr", "6 personnes, 300 $ au total"],
  ["de", "6 Personen, insgesamt 300 $"],
  ["es", "6 personas, 300 $ en total"],
  ["ru", "6 человек, 300 $ на всех"],
  ["ja", "6人、合計300ドル"],
])("%s: %s is six gifts of up to $50", (locale, description) => {
  expect(read(description, locale)).toMatchObject({ quantity: 6, budget: { max: 50, currency: "USD" } });
});

test("a floor is no ceiling", () => {
  expect(read("at least $40").budget).toEqual({ min: 40, max: NO_CEILING, currency: "USD" });
});

test("what cannot be placed is named", () => {
  expect(read("he wears size 10").notUnderstood).toEqual(["size 10"]);
  const cake = read("a cake for 10 people");
  expect([cake.quantity, cake.notUnderstood]).toEqual([undefined, ["10 people"]]);
  expect(read("my brother, 25, loves football, no nuts, up to $50").notUnderstood).toEqual([]);
});
