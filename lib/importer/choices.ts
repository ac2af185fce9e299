import iconv from "iconv-lite";
import { isCurrency } from "@/lib/contracts/currencies";
import type { ImportChoices } from "@/lib/contracts/import";
import { canonicalLocale } from "@/lib/contracts/locale";
import { PLAIN_FIELDS } from "./formats/plain-columns";
import { refuse } from "./refusals";
import { webAddress } from "./values/links";

const LONGEST_INTERVAL_MS = 365 * 24 * 60 * 60_000;

/** A merchant's choices in their proper spelling, or a refusal that names the wrong one. */
export function checkChoices<Choices extends ImportChoices>(choices: Choices, isAddress: boolean): Choices {
  const { everyMs } = choices;
  if (everyMs && (!isAddress || !(everyMs >= 1000 && everyMs <= LONGEST_INTERVAL_MS))) {
    const example = "giftgenius import https://shop.example --every 1h; it takes a web address, and 1s to 365d";
    throw refuse("bad_option", { option: "every", value: `${everyMs / 1000}s`, example });
  }
  const map = Object.entries(choices.map ?? {}).map(([field, column]) => [
    checked("map", field, `title=Name; the fields are ${PLAIN_FIELDS.join(", ")}`, (name) =>
      PLAIN_FIELDS.find((known) => known === name.toLowerCase()),
    ),
    column,
  ]);
  return {
    ...choices,
    currency: checked("currency", choices.currency, "USD or EUR", (code) =>
      isCurrency(code.toUpperCase()) ? code.toUpperCase() : undefined,
    ),
    language: checked(
      "language",
      choices.language,
      "en or fr",
      (tag) => /^[a-z]{2,3}\b/.exec(canonicalLocale(tag) ?? "")?.[0],
    ),
    shopUrl: checked("shop-url", choices.shopUrl, "https://shop.example", shopAddress),
    encoding: checked("encoding", choices.encoding, "windows-1252 or shift_jis", (name) =>
      iconv.encodingExists(name) ? name : undefined,
    ),
    map: Object.fromEntries(map) as Record<string, string>,
  };
}

function checked(
  option: string,
  value: string | undefined,
  example: string,
  read: (value: string) => string | undefined,
): string | undefined {
  if (value === undefined) return undefined;
  const result = read(value.trim());
  if (!result) throw refuse("bad_option", { option, value, example });
  return result;
}

function shopAddress(text: string): string | undefined {
  return webAddress(/^[\w-]+(?:\.[\w-]+)+(?:\/|$)/.test(text) ? `https://${text}` : text)?.replace(
    /\/*(?:[?#].*)?$/,
    "",
  );
}
