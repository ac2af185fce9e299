import { useEffect, useState, useSyncExternalStore } from "react";
import { isFields } from "@/components/bridge/readers";
import { keepSession, recallSession } from "@/components/embed/memory";
import { readWidget, widgetUriOf } from "@/components/host/connector";
import { keep, recall } from "@/components/host/storage";
import { type Conversation, createConversation } from "./conversation";
import { createTranscript, EMPTY_TRANSCRIPT, type Transcript, type TranscriptState } from "./transcript";
import type { Setting } from "./types";

// The number changes with the shape of what is stored.
const TRANSCRIPT_KEY = "giftgenius-preview-1";

export interface Chat {
  transcript: Transcript;
  conversation: Conversation;
  state: TranscriptState;
}

/** The conversation lasts as long as the tab, and its shortlist as long as the server keeps the session. */
export function useConversation(setting: Setting): Chat {
  const [transcript] = useState(createTranscript);
  const [conversation] = useState(() => createConversation(transcript, setting));
  const state = useSyncExternalStore(transcript.subscribe, transcript.get, () => EMPTY_TRANSCRIPT);

  useEffect(() => {
    const stored = recall("sessionStorage", TRANSCRIPT_KEY);
    // A message may have been sent while the page was still loading.
    if (isFields(stored) && transcript.get().entries.length === 0) transcript.set(stored);
    // Fetched while the shopper types. If this fails, the first message tries again and says why.
    widgetUriOf("recommend_gifts")
      .then((uri) => (uri ? readWidget(uri) : undefined))
      .catch(() => undefined);

    return transcript.subscribe(() => {
      const { calls, busy, ...lasting } = transcript.get();
      if (busy) return;
      keep("sessionStorage", TRANSCRIPT_KEY, lasting);
      if (lasting.situation.sessionId && !recallSession()) keepSession(lasting.situation.sessionId);
    });
  }, [transcript]);

  return { transcript, conversation, state };
}
