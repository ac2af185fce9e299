import type { ChatEvent, ChatInput } from "@/lib/contracts/chat";

/** The events of the model's answer, as they come. */
export async function* askModel(input: ChatInput, signal?: AbortSignal): AsyncGenerator<ChatEvent> {
  const response = await fetch("/api/chat", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(input),
    signal,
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
