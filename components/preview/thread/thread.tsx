import { type ReactNode, useEffect, useRef } from "react";
import { nextSteps } from "@/components/preview/conversation/suggestions";
import type { Entry, Suggestion } from "@/components/preview/conversation/types";
import { usePreview } from "@/components/preview/preview-context";
import { EntryView } from "./entry-view";

/** A message of the shopper's, and all that answers it. */
function turnsOf(entries: Entry[]): Entry[][] {
  const starts = entries.flatMap((entry, index) => (index === 0 || entry.kind === "shopper" ? index : []));
  return starts.map((start, turn) => entries.slice(start, starts[turn + 1]));
}

export function Thread(): ReactNode {
  const { t, state, conversation } = usePreview();
  const latest = useRef<HTMLDivElement>(null);
  const turns = turnsOf(state.entries);
  const latestId = turns.at(-1)?.[0]?.id;

  // The latest turn fills the window, so one scroll shows its whole answer and nothing moves as that arrives.
  useEffect(() => void latest.current?.scrollIntoView({ block: "start" }), [latestId]);

  return (
    <div role="log" tabIndex={-1} aria-label={t("conversation")} className="flex-1 outline-none">
      {turns.map((turn) => {
        const isLatest = turn[0]?.id === latestId;
        return (
          <div
            key={turn[0]?.id}
            ref={isLatest ? latest : undefined}
            className={`grid scroll-mt-14 grid-cols-1 content-start gap-3.5 py-4 ${isLatest ? "min-h-[calc(100dvh-12.75rem)]" : ""}`}
          >
            {turn.map((entry) => (
              <EntryView key={entry.id} entry={entry} />
            ))}
            {isLatest && state.busy && <Working />}
            {isLatest && !state.busy && (
              <div aria-live="off" className="grid gap-2">
                <Suggestions suggestions={state.suggestions} look="bg-accent-soft text-accent hover:opacity-80" />
                <Suggestions suggestions={nextSteps(conversation.stage)} look="border bg-surface hover:bg-sunken" />
              </div>
            )}
          </div>
        );
      })}
    </div>
  );
}

function Working(): ReactNode {
  return <p className="text-muted">{usePreview().t("working")}</p>;
}

function Suggestions({ suggestions, look }: { suggestions: Suggestion[]; look: string }): ReactNode {
  const { conversation } = usePreview();
  if (suggestions.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-2">
      {suggestions.map(({ label, message = label, action }, place) => (
        <button
          key={place}
          className={`min-h-9 rounded-full px-3.5 py-1 text-sm font-medium wrap-anywhere transition ${look}`}
          onClick={({ currentTarget }) => {
            // The button is about to go, and would take the keyboard's place in the page with it.
            currentTarget.closest<HTMLElement>("[role=log]")?.focus({ preventScroll: true });
            void conversation.send(message, action);
          }}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
