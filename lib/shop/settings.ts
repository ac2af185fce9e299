import { UserError } from "@/lib/contracts/errors";
import { describeIssues } from "@/lib/contracts/issues";
import { countChange } from "@/lib/platform/changes";
import type { Database, Queries } from "@/lib/platform/database/database";
import { type ShopSettings, shopSettings } from "./settings-schema";

/** New values, still unchecked. `null` puts a setting back to its default. */
export type SettingsChange = Partial<Record<keyof ShopSettings, unknown>>;

export async function readSettings(db: Queries): Promise<ShopSettings> {
  const rows = await db.setting.findMany();
  return shopSettings.parse(Object.fromEntries(rows.map(({ key, value }) => [key, JSON.parse(value)])));
}

/** Checks every value, then saves them all or none. */
export async function saveSettings(db: Database, change: SettingsChange): Promise<void> {
  await db.$transaction((tx) => writeSettings(tx, change));
}

/** The same, as part of the caller's transaction. */
export async function writeSettings(tx: Queries, change: SettingsChange): Promise<void> {
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  const checked = shopSettings.safeParse(Object.fromEntries(given.filter(([, value]) => value !== null)));
  if (!checked.success) {
    throw new UserError(
      describeIssues(checked.error),
      "Nothing was saved; `giftgenius settings` shows an example of each.",
    );
  }
  const values: Record<string, unknown> = checked.data;
  await countChange(tx, "settings");
  for (const [key, raw] of given) {
    await tx.setting.deleteMany({ where: { key } });
    if (raw !== null) await tx.setting.create({ data: { key, value: JSON.stringify(values[key]) } });
  }
}
