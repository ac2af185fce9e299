import { email } from "@/lib/contracts/fields";
import { settingsMessages } from "@/lib/i18n/messages";
import { isWholePicture } from "./icon";
import type { SettingsChange } from "./settings";
import { merchantSettings, SETTING_KEYS, type SettingKey, type ShopSettings } from "./settings-schema";

export interface SettingsProblem {
  problem: string;
  field: SettingKey;
}

/**
 * Why a merchant's change cannot be saved, for the console and the command alike. It asks more than the schema, which
 * must go on reading whatever an earlier release stored.
 */
export async function checkSettings(
  change: SettingsChange,
  current: ShopSettings,
  locale: string,
): Promise<SettingsProblem | undefined> {
  const t = settingsMessages(locale);
  for (const field of SETTING_KEYS) {
    const problem = (change[field] ?? null) === null ? undefined : await problemWith(field, change[field], locale);
    if (problem) return { problem, field };
  }
  const { checkout, url } = { ...current, ...change };
  if (checkout === "shop" && !url && ("checkout" in change || "url" in change))
    return { problem: t("checkoutNeedsUrl"), field: "url" in change ? "url" : "checkout" };
  return undefined;
}

async function problemWith(key: SettingKey, value: unknown, locale: string): Promise<string | false | undefined> {
  const t = settingsMessages(locale);
  const [issue] = merchantSettings.shape[key].safeParse(value).error?.issues ?? [];
  const text = typeof value === "string" ? value.trim() : "";
  if (key === "icon" || key === "logo")
    return (issue || (text.startsWith("data:") && !(await isWholePicture(text)))) && t("badIcon");
  if (key === "url")
    return (issue || !/^(localhost|\[.+\]|[^.,]+(\.[^.,]+)+)$/.test(new URL(text).hostname)) && t("badUrl");
  if (key === "contact") return !email.safeParse(text).success && t("badContact");
  if (key === "accent") return issue && t("badAccent");
  if (key === "zones") {
    if (issue) return t("badZone", { row: Number(issue.path[0] ?? 0) + 1 });
    const twice = repeated(
      merchantSettings.shape.zones.parse(value).flatMap(({ countries }) => [...new Set(countries)]),
    );
    return twice && t("countryTwice", { country: twice });
  }
  if (key === "rates") {
    const pairs = Object.keys(value as object).map((pair) => pair.split("/").sort());
    if (issue || pairs.some(([from, to]) => from === to)) return t("badRate");
    const twice = repeated(pairs.map((pair) => pair.join("/")));
    return twice && t("rateTwice", { pair: twice });
  }
  if (issue?.code === "too_big" && issue.origin === "string")
    return t("tooLong", { label: t(key), most: Number(issue.maximum), length: text.length });
  return issue && t("badValue", { label: t(key) });
}

export function repeated(values: string[]): string | undefined {
  return values.find((value, at) => values.indexOf(value) < at);
}
