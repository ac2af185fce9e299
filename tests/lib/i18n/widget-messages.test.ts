import { expect, test } from "vitest";
import { LANGUAGES } from "@/lib/contracts/language";
import { WIDGET_MESSAGES, type WidgetMessage, widgetMessages } from "@/lib/i18n/widget-messages";
import { translatorFor } from "@/lib/i18n/translator";

const keys = Object.keys(WIDGET_MESSAGES.en) as WidgetMessage[];
const argumentsOf = (message: string) => [...new Set(message.match(/(?<=\{)[a-z]+(?=[,}])/g))].sort();

test.each(LANGUAGES)("every %s message takes the arguments of the English one", (language) => {
  for (const key of keys) {
    expect(argumentsOf(WIDGET_MESSAGES[language][key]!), key).toEqual(argumentsOf(WIDGET_MESSAGES.en[key]));
  }
});

test.each(LANGUAGES)("every %s message reads as a full ICU parser would have it", (language) => {
  const [ours, icu] = [widgetMessages(language), translatorFor(language, WIDGET_MESSAGES[language])];
  for (const key of keys) {
    for (const count of [0, 1, 2, 5, 11, 21, 22, 1000]) {
      const values = Object.fromEntries(argumentsOf(WIDGET_MESSAGES.en[key]).map((name) => [name, count]));
      expect(ours(key, values)).toBe(icu(key, values));
    }
  }
});

test("a shopper's words are not read as part of the message", () => {
  expect(widgetMessages("en")("forName", { name: "{name} # $&" })).toBe("For {name} # $&");
});
