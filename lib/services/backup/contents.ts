import { readChanges } from "@/lib/platform/changes";
import type { Queries } from "@/lib/platform/database/database";

/** What a shop or a backup holds, in a line by which its owner knows it for theirs. */
export async function describeContents(db: Queries): Promise<string> {
  const versionId = (await readChanges(db)).catalogVersion ?? 0;
  const gifts = await db.gift.count({ where: { versionId, status: { not: "retired" } } });
  const isDemo = (await db.catalogVersion.count({ where: { id: versionId, isDemo: true } })) > 0;
  return [
    counted(gifts, isDemo ? "demo product" : "product"),
    counted(await db.order.count(), "order"),
    counted(await db.setting.count(), "setting"),
  ].join(", ");
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
