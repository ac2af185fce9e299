import { textOf } from "@/components/host/connector";
import type { PastEvent } from "@/lib/contracts/chat";
import { clip } from "@/lib/contracts/text";
import type { Entry } from "./types";

const MOST_PAST_EVENTS = 40;
const LONGEST_PAST_TEXT = 2_000;

export function historyOf(entries: Entry[]): PastEvent[] {
  return entries.slice(-MOST_PAST_EVENTS).flatMap((entry): PastEvent[] => {
    if (entry.kind === "notice") return [];
    if (entry.kind !== "call") return [{ kind: entry.kind, text: clip(entry.text, LONGEST_PAST_TEXT) }];
    const { name, arguments: args, result } = entry.call;
    return result.isError
      ? []
      : [{ kind: "call", name, arguments: args, text: clip(textOf(result), LONGEST_PAST_TEXT) }];
  });
}
