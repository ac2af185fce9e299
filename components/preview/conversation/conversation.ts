import { recallSession } from "@/components/embed/memory";
import { askModel } from "@/components/host/ask-model";
import { ConnectorRefusal } from "@/components/host/connector";
import { clip } from "@/lib/contracts/text";
import { phraseFinder } from "@/lib/i18n/phrase-finder";
import { translatorFor } from "@/lib/i18n/translator";
import { act } from "./act";
import { historyOf } from "./history";
import { answerByRules } from "./rules";
import { NO_SITUATION } from "./situation";
import { EMPTY_TRANSCRIPT, type Transcript } from "./transcript";
import type { Action, Entry, Setting, Stage } from "./types";

export const LONGEST_MESSAGE = 4_000;

export interface Conversation {
  stage: Stage;
  /** With the action that the words stand for, where a button or a widget sent them. It never rejects. */
  send: (message: string, action?: Action) => Promise<void>;
  /** Keeps only the shortlist. */
  clear: () => void;
}

export function createConversation(transcript: Transcript, setting: Setting): Conversation {
  const { locale, model } = setting;
  const t = translatorFor(setting.wording);
  const stage: Stage = {
    ...setting,
    t,
    widgetT: translatorFor(setting.widgetWording),
    cuesIn: phraseFinder(setting.phrases),
    situation: () => transcript.get().situation,
    note: transcript.note,
    show: transcript.show,
    call: (name, args) => transcript.call(name, args, "rules", locale),
    suggest: (suggestions) => transcript.set({ suggestions }),
    say(...sentences) {
      const text = sentences.filter(Boolean).join(t("betweenSentences"));
      if (text) transcript.add({ kind: "assistant", text });
    },
  };

  /** False if the model did nothing, so that the rules can answer without doing anything twice. */
  async function answerByModel(message: string, before: Entry[]): Promise<boolean> {
    const { widgetContext, situation } = transcript.get();
    const context = {
      widgetContext: widgetContext && clip(widgetContext, 8_000),
      sessionId: recallSession() ?? situation.sessionId,
    };
    let answered = false;
    for await (const event of askModel({ message, history: historyOf(before), locale, ...context })) {
      if (event.kind === "unavailable") {
        transcript.add({
          kind: "notice",
          text: t(answered ? "model_cutOff" : `model_${event.why}`),
          detail: event.detail,
        });
        continue;
      }
      if (event.kind === "assistant") stage.say(event.text);
      else {
        transcript.log(event.call, "model", event.ms);
        await transcript.show(event.call);
      }
      answered ||= event.kind === "assistant" || !event.call.result.isError;
    }
    return answered;
  }

  async function answer(message: string, action: Action | undefined): Promise<void> {
    const before = transcript.get().entries;
    transcript.set({ busy: true, suggestions: [] });
    transcript.add({ kind: "shopper", text: message });
    try {
      // The shortlist and a fresh start are buttons, which need no model.
      const isButton = action?.verb === "shortlist" || action?.verb === "restart";
      if (model && !isButton && (await answerByModel(message, before))) return;
      await (action ? act(stage, action) : answerByRules(stage, message));
    } catch (error) {
      const detail = error instanceof ConnectorRefusal ? error.message : undefined;
      transcript.add({ kind: "notice", text: t("unreachable"), detail });
      stage.suggest([{ label: t("tryAgain"), message, action }]);
    } finally {
      transcript.set({ busy: false });
    }
  }

  // Someone who types ahead is answered in order.
  let queue = Promise.resolve();
  return {
    stage,
    send(written, action) {
      const message = clip(written.trim(), LONGEST_MESSAGE);
      if (message) queue = queue.then(() => answer(message, action));
      return queue;
    },
    clear() {
      queue = queue.then(() => {
        const { sessionId, saved } = stage.situation();
        transcript.set({ ...EMPTY_TRANSCRIPT, situation: { ...NO_SITUATION, sessionId, saved } });
      });
    },
  };
}
