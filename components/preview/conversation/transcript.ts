import { readRefusal } from "@/components/bridge/refusal";
import { createStore, type Store } from "@/components/bridge/store";
import type { Fields } from "@/components/bridge/types";
import { keepSession, recallSession } from "@/components/embed/memory";
import { callTool, findTool, textOf, widgetUriOf } from "@/components/host/connector";
import type { FinishedCall } from "@/lib/contracts/chat";
import { NO_SITUATION, observe } from "./situation";
import type { Caller, Entry, LoggedCall, Situation, Suggestion } from "./types";

/** Each widget is a page of its own, so a very long conversation loses its beginning. */
const MOST_ENTRIES = 80;
const MOST_LOGGED = 100;

export interface TranscriptState {
  entries: Entry[];
  situation: Situation;
  /** Answers to the question just asked. */
  suggestions: Suggestion[];
  /** What a widget last told the model. */
  widgetContext?: string;
  calls: LoggedCall[];
  busy: boolean;
}

export const EMPTY_TRANSCRIPT: TranscriptState = {
  entries: [],
  situation: NO_SITUATION,
  suggestions: [],
  widgetContext: undefined,
  calls: [],
  busy: false,
};

type Unnumbered<Each> = Each extends unknown ? Omit<Each, "id"> : never;

/** What has been said and called, by anyone. */
export interface Transcript extends Store<TranscriptState> {
  add: (entry: Unnumbered<Entry>) => void;
  note: (change: Partial<Situation>) => void;
  log: (call: FinishedCall, by: Caller, ms: number) => void;
  call: (name: string, args: Fields, by: Caller, locale: string) => Promise<FinishedCall>;
  /** Puts a call in the conversation, with its tool's widget if there is one. */
  show: (call: FinishedCall) => Promise<void>;
}

const newId = (): string => Math.random().toString(36).slice(2);

export function createTranscript(): Transcript {
  const store = createStore(EMPTY_TRANSCRIPT);
  const transcript: Transcript = {
    ...store,
    add: (entry) => store.set({ entries: [...store.get().entries, { ...entry, id: newId() }].slice(-MOST_ENTRIES) }),
    note: (change) => store.set({ situation: { ...store.get().situation, ...change } }),
    log: (call, by, ms) =>
      store.set({ calls: [...store.get().calls, { ...call, id: newId(), by, ms }].slice(-MOST_LOGGED) }),

    async call(name, args, by, locale) {
      // Passing the session on is a model's job elsewhere. It gives all widgets one shortlist.
      const takesSession = (await findTool(name))?.inputSchema.properties?.sessionId !== undefined;
      const sessionId = recallSession() ?? store.get().situation.sessionId;
      const sent = JSON.parse(JSON.stringify(takesSession && sessionId ? { ...args, sessionId } : args)) as Fields;
      const started = performance.now();
      const call = { name, arguments: sent, result: await callTool(name, sent, locale) };
      transcript.log(call, by, performance.now() - started);

      const ended = call.result.isError && readRefusal(textOf(call.result))?.code === "unknown_session";
      if (!sessionId || !takesSession || !ended) return call;
      keepSession(undefined);
      transcript.note({ sessionId: undefined, saved: [] });
      return transcript.call(name, { ...args, sessionId: undefined }, by, locale);
    },

    async show(call) {
      const widgetUri = call.result.isError ? undefined : await widgetUriOf(call.name);
      transcript.note(observe(store.get().situation, call));
      transcript.add({ kind: "call", call, widgetUri });
      if (widgetUri) store.set({ widgetContext: undefined });
    },
  };
  return transcript;
}
