import type { HeldDownCount } from "@/lib/contracts/import";
import { quote } from "@/lib/contracts/text";

export function describeHeldDown(counts: HeldDownCount[]): string[] {
  if (counts.length === 0) return [];
  return [
    "These counts are held down, because units were sent after a file first gave them:",
    ...counts.map(
      ({ giftId, title, count, sent }) => `  ${quote(title)}, id ${giftId}: ${count} in the file, less ${sent} sent`,
    ),
    "If you have restocked, and the counts are right, run: giftgenius stock --restocked [ID…]",
  ];
}
