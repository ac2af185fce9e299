import { expect, test } from "vitest";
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
  ["it", "deve arrivare entro il 30 dicembre", "2026-12-30"],
  ["it", "tra 3 giorni", "2026-12-13"],
  ["fr", "sous 3 jours", "2026-12-13"],
  ["de", "innerhalb von 3 Tagen", "2026-12-13"],
  ["ja", "3日以内に", "2026-12-13"],
  ["de", "bis 20.12.", "2026-12-20"],
  ["ru", "до 20.12", "2026-12-20"],
  ["en", "by the 5th", "2027-01-05"],
  ["de", "bis zum 20.", "2026-12-20"],
  ["it", "entro il 20", "2026-12-20"],
  ["ru", "до 20 числа", "2026-12-20"],
  ["ja", "20日までに", "2026-12-20"],
])("%s: %s is a date and nothing else", (locale, description, neededBy) => {
  const profile = read(description, locale);
  expect(profile).toMatchObject({ neededBy, segments: ["general"], notUnderstood: [] });
  expect([profile.budget, profile.recipient.age]).toEqual([undefined, undefined]);
});

test.each([
  ["en", "it must arrive by Christmas", "christmas", "2026-12-24"],
  ["en", "in time for Valentine's Day", "valentines_day", "2027-02-14"],
  ["fr", "avant Noël", "christmas", "2026-12-24"],
  ["de", "bis Weihnachten", "christmas", "2026-12-24"],
  ["es", "antes de Navidad", "christmas", "2026-12-24"],
  ["it", "entro Natale", "christmas", "2026-12-24"],
  ["ru", "до Нового года", "new_year", "2026-12-31"],
  ["ru", "до Рождества", "christmas", "2027-01-06"],
  ["ja", "クリスマスまでに", "christmas", "2026-12-24"],
  ["fr", "pour Noël", "christmas", undefined],
])("%s: %s is for %s, with the last day %s", (locale, description, occasion, neededBy) => {
  const profile = read(description, locale);
  expect([profile.occasion, profile.neededBy, profile.notUnderstood]).toEqual([occasion, neededBy, []]);
});

test.each([
  "in the 3rd grade",
  "we met on June 5",
  "she loves the sun",
  "my son is 18 months",
  "married for 10 years",
  "within $30",
])("%s sets no date", (description) => expect(read(description).neededBy).toBeUndefined());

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
  ["it", "vive in Canada", "CA"],
  ["en", "my aunt in the UK", "GB"],
  ["fr", "ma sœur au Canada", "CA"],
  ["en", "my friend from Japan", undefined],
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
  ["en", "$300 split between six people"],
  ["en", "6 gifts at $50 each"],
  ["it", "6 persone, 300 $ in totale"],
  ["ja", "6人、合計300ドル"],
])("%s: %s is six gifts of up to $50", (locale, description) => {
  expect(read(description, locale)).toMatchObject({ quantity: 6, budget: { max: 50, currency: "USD" } });
});

test.each([
  ["en", "at least $40"],
  ["en", "$40+"],
  ["en", "from $40"],
  ["en", "I want to spend at least 40"],
  ["fr", "au moins 40 $"],
  ["de", "ab 40 $"],
  ["es", "al menos 40 $"],
  ["it", "almeno 40 $"],
  ["ru", "не меньше 40 $"],
  ["ja", "40ドル以上"],
])("%s: %s is a floor with no ceiling", (locale, description) => {
  expect(read(description, locale).budget).toEqual({ min: 40, currency: "USD" });
});

test.each([
  ["en", "he wears size 10", "size 10"],
  ["fr", "elle fait du 38", "du 38"],
  ["de", "er trägt Größe 43", "Größe 43"],
  ["es", "usa la talla 42", "talla 42"],
  ["it", "porta la taglia 42", "taglia 42"],
  ["ru", "у него 42 размер", "42 размер"],
  ["ja", "サイズは26", "サイズは26"],
  ["en", "he has 3 kids", "has 3 kids"],
  ["en", "by Father's Day", "by Father's Day"],
])("%s: %s sets no budget, date or person, and is named", (locale, description, words) => {
  const { budget, neededBy, recipient, notUnderstood } = read(description, locale);
  expect([budget, neededBy, recipient.relationship, notUnderstood]).toEqual([undefined, undefined, undefined, [words]]);
});

test.each([
  ["en", "for my brother, no nuts, only board games", "board games"],
  ["en", "he loves football but just board games", "board games"],
  ["fr", "pour mon frère, seulement des jeux de société", "jeux de société"],
  ["de", "für meinen Bruder, nur Brettspiele", "brettspiele"],
  ["es", "para mi hermano, solo juegos de mesa", "juegos de mesa"],
  ["it", "per mio fratello, solo giochi da tavolo", "giochi da tavolo"],
  ["ru", "брату, только настольные игры", "настольные игры"],
  ["ja", "兄に、ボードゲームだけ", "ボードゲーム"],
])("%s: %s insists on a kind", (locale, description, kind) => {
  expect(read(description, locale).kinds).toEqual([kind]);
});

test("what cannot be placed is named", () => {
  const cake = read("a cake for 10 people");
  expect([cake.quantity, cake.notUnderstood]).toEqual([undefined, ["10 people"]]);
  expect(read("my brother, 25, loves football, no nuts, up to $50").notUnderstood).toEqual([]);
});

test.each([
  ["$50 max, the last one cost $200", { max: 50 }],
  ["it should cost 50", { max: 50 }],
  ["housewarming on saturday, 15 to 40 dollars", { min: 15, max: 40 }],
])("the figures around a budget do not change it: %s", (description, budget) => {
  expect(read(description, "en").budget).toEqual({ ...budget, currency: "USD" });
});

test("what follows a taste that someone has is not owned", () => {
  expect(read("she has a sweet tooth, chocolate and fudge", "en").alreadyHas ?? []).toEqual([]);
});
