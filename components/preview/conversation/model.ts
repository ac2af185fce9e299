import { textOf } from "@/components/host/connector";
import type { ChatEvent, ChatInput, PastEvent } from "@/lib/contracts/chat";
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

/** The events of the model's answer, as they come. */
export async function* askModel(input: ChatInput): AsyncGenerator<ChatEvent> {
  const response = await fetch("/api/chat", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(input),
  });
  if (!response.ok || !response.body) return yield { kind: "unavailable", why: "failed" };
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const lines = (unfinished + next.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line) as ChatEvent;
  }
}
