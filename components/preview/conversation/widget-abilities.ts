import type { Fault } from "@/components/host/faults";
import type { HostAbilities } from "@/components/host/types";
import { readChatRequest } from "@/components/widgets/chat-requests";
import type { Conversation } from "./conversation";
import { observe } from "./situation";
import type { Transcript } from "./transcript";
import { readWidgetContext } from "./widget-context";

type ChatAbilities = Required<Pick<HostAbilities, "callTool" | "say" | "tellModel" | "saveState">>;

/** What the conversation does for the widget of one entry. */
export function widgetAbilities(
  entryId: string,
  transcript: Transcript,
  conversation: Conversation,
  faults: readonly Fault[],
): ChatAbilities {
  return {
    async callTool(name, args) {
      const call = await transcript.call(name, args, "widget", conversation.stage.locale);
      if (faults.includes("newWidget")) await transcript.show(call);
      else transcript.note(observe(transcript.get().situation, call));
      return call.result;
    },
    say: (text) => void relay(text, conversation),
    tellModel(widgetContext) {
      transcript.set({ widgetContext });
      transcript.note(readWidgetContext(widgetContext, transcript.get().situation));
    },
    saveState(viewState) {
      const entries = transcript.get().entries.map((entry) => (entry.id === entryId ? { ...entry, viewState } : entry));
      transcript.set({ entries });
    },
  };
}

async function relay(text: string, conversation: Conversation): Promise<void> {
  const { intent, ...pick } = readChatRequest(text, conversation.stage.widgetT) ?? { intent: undefined, giftId: "" };
  await conversation.send(text, intent && { verb: intent, pick });
}
