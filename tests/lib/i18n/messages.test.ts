import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { LANGUAGES } from "@/lib/contracts/language";
import { wordingOf } from "@/lib/i18n/messages";
import { translatorFor } from "@/lib/i18n/translator";
import * as languages from "@/lib/languages";
import type { Area } from "@/lib/languages/translation";

const AREAS = Object.keys(languages.en.messages) as Area[];
const own = (language: (typeof LANGUAGES)[number], area: Area) =>
  languages[language].messages[area] as Record<string, string>;

function argumentsOf(message: string) {
  const names = new Set<string>();
  const parts = new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst();
  JSON.stringify(parts, (_, part) => {
    if (part?.type > 0 && typeof part.value === "string") names.add(part.value);
    return part;
  });
  return [...names];
}

test.each(LANGUAGES)("%s has every message, and asks for no value that the English one is not given", (language) => {
  for (const area of AREAS) {
    const [english, translated] = [own("en", area), own(language, area)];
    expect(
      Object.keys(english).filter((id) => !(id in translated)),
      area,
    ).toEqual([]);
    for (const [id, message] of Object.entries(translated)) {
      expect(argumentsOf(english[id]!), `${area}.${id}`).toEqual(expect.arrayContaining(argumentsOf(message)));
    }
  }
});

test("a message that a language lacks is said in English", () => {
  const { back } = own("fr", "widgets");
  delete own("fr", "widgets").back;
  const { messages } = wordingOf("widgets", "fr-CA");
  Object.assign(own("fr", "widgets"), { back });
  expect(messages).toMatchObject({ back: "Back", retry: "Réessayer" });
});

test("a shopper's words are not read as part of the message", () => {
  const t = translatorFor(wordingOf("widgets", "en"));
  expect(t("forName", { name: "{name} # $& <b>" })).toBe("For {name} # $& <b>");
});

test.each(["dist/widgets", ".next/static"])("no script in %s carries a language other than English", (folder) => {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (file) => /\.(html|js)$/.test(file) && statSync(path.join(folder, file)).isFile(),
  );
  expect(files).not.toEqual([]);
  const withRussian = files.filter((file) => /[а-я]{5}/.test(readFileSync(path.join(folder, file), "utf8")));
  expect(withRussian).toEqual([]);
});
