import { expect, test } from "vitest";
import { chipsOf } from "@/components/widgets/request/chips";
import { LANGUAGES } from "@/lib/contracts/language";
import type { GiftRequest } from "@/lib/contracts/request";
import { wordingOf } from "@/lib/i18n/messages";
import { translatorFor } from "@/lib/i18n/translator";
import { readProfile } from "@/lib/profile";

const WISHES: GiftRequest[] = [
  { budget: { max: 50, currency: "USD" } },
  { budget: { min: 40, currency: "EUR" } },
  { budget: { min: 40, max: 50, currency: "USD" } },
  { neededBy: "2027-01-20" },
  { quantity: 6 },
  { recipient: { age: 25 } },
  { recipient: { country: "CA" } },
  { avoid: ["puzzle"] },
  { alreadyHas: ["puzzle"] },
];

// A chip is edited as words, starting from its own.
test.each(LANGUAGES)("in %s, a chip's words are read as what it stands for", (locale) => {
  const t = translatorFor(wordingOf("widgets", locale));
  for (const wish of WISHES) {
    const description = chipsOf(wish, {}, t, locale)[0]!.label;
    const profile = readProfile({ description }, { locale, shopCurrency: "USD", today: "2026-12-10" });
    expect(profile, description).toMatchObject({ ...wish, notUnderstood: [] });
  }
});
