import { existsSync, readFileSync } from "node:fs";
import { Command } from "commander";
import type { ShopContext } from "@/lib/catalog/storefront";
import { UserError } from "@/lib/contracts/errors";
import { clip, quote } from "@/lib/contracts/text";
import { checkSettings, repeated } from "@/lib/shop/check-settings";
import { iconFromBytes } from "@/lib/shop/icon";
import { saveSettings } from "@/lib/shop/settings";
import { merchantSettings, SETTING_KEYS, type SettingKey, type ShopSettings } from "@/lib/shop/settings-schema";
import { withShop } from "../with-shop";

export function command(): Command {
  return new Command("settings")
    .description("list the shop's settings, show one, or change one")
    .argument("[key]", "a setting's name")
    .argument("[value]", 'its new value; "" puts the default back')
    .option("--json", "print JSON")
    .action(async (name: string | undefined, value: string | undefined, { json }: { json?: boolean }) => {
      const key = name === undefined ? undefined : settingNamed(name);
      const writes = value !== undefined;
      await withShop(
        async (shop) => {
          if (key && writes) await save(shop, key, value);
          if (key === "checkout" && shop.env.CHECKOUT) console.error("The CHECKOUT variable is set, and wins.");
          const { settings } = await shop.storefront();
          if (json) console.log(JSON.stringify(key ? (settings[key] ?? null) : allValues(settings), null, 2));
          else console.log(key ? toText(settings[key]) : listing(settings));
        },
        { writes, mayBeNew: true },
      );
    });
}

async function save(shop: ShopContext, key: SettingKey, text: string): Promise<void> {
  const change = { [key]: fromText(key, text) };
  // JSON keeps only the last of two equal keys, so they are looked for in the text.
  const twice = key === "rates" && repeated(text.match(/[A-Z]{3}\/[A-Z]{3}/g) ?? []);
  if (twice) throw new UserError(`The rate ${twice} is given twice.`, "Nothing was saved. Keep one of them.");
  // What the schema refuses, saving refuses too, in more exact words.
  const isWellFormed = merchantSettings.shape[key].safeParse(change[key] ?? undefined).success;
  const refusal = isWellFormed && (await checkSettings(change, (await shop.storefront()).settings, "en"));
  if (refusal) throw new UserError(refusal.problem, "`giftgenius settings` shows an example of each setting.");
  await saveSettings(shop.db, change);
}

/** `timeZone`, `time-zone` and `TIME_ZONE` are all the same setting. */
function settingNamed(name: string): SettingKey {
  const plain = name.toLowerCase().replace(/[-_ ]/g, "");
  const key = SETTING_KEYS.find((known) => known.toLowerCase() === plain);
  if (key) return key;
  throw new UserError(`There is no setting ${quote(name)}.`, `Use one of ${SETTING_KEYS.join(", ")}.`);
}

function fromText(key: SettingKey, text: string): unknown {
  if (text.trim() === "") return null;
  if ((key === "icon" || key === "logo") && existsSync(text)) return iconFromBytes(readFileSync(text));
  if (key !== "zones" && key !== "rates") return text;
  try {
    return JSON.parse(text);
  } catch {
    throw new UserError(`The value of ${key} is not valid JSON.`, `${merchantSettings.shape[key].description}.`);
  }
}

function toText(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

function allValues(settings: ShopSettings): Record<string, unknown> {
  return Object.fromEntries(SETTING_KEYS.map((key) => [key, settings[key] ?? null]));
}

function listing(settings: ShopSettings): string {
  const width = Math.max(...SETTING_KEYS.map((key) => key.length)) + 2;
  return SETTING_KEYS.map((key) => {
    const value = clip(toText(settings[key]).replace(/\s+/g, " "), 200) || "(not set)";
    return `${key.padEnd(width)}${value}\n${" ".repeat(width)}${merchantSettings.shape[key].description}`;
  }).join("\n");
}
