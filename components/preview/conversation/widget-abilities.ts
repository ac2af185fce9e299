import { fields, listOrEmpty, maybe } from "@/components/bridge/readers";
import { request } from "@/components/bridge/results";
import type { Fields } from "@/components/bridge/types";
import type { Fault } from "@/components/host/faults";
import type { HostAbilities } from "@/components/host/types";
import { readChatRequest } from "@/components/widgets/chat-requests";
import { EXCLUSIONS, joinExclusions } from "@/lib/contracts/request";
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
      const isSearch = name === "recommend_gifts" || name === "similar_gifts";
      const sent = isSearch ? withLaterExclusions(args, entryId, transcript) : args;
      const call = await transcript.call(name, sent, "widget", conversation.stage.locale);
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

/** An older widget never heard of what was ruled out since, so its search cannot mean to remove that. */
function withLaterExclusions(args: Fields, entryId: string, transcript: Transcript): Fields {
  const { entries, situation } = transcript.get();
  const entry = entries.filter((each) => each.kind === "call").find(({ id }) => id === entryId);
  const views = listOrEmpty(fields)(maybe(fields)(entry?.viewState)?.views);
  const known = request(views.findLast(({ name }) => name === "ideas")?.criteria ?? entry?.call.arguments ?? {});
  const unheard = EXCLUSIONS.map(
    (name) => [name, situation.request?.[name]?.filter((thing) => !known[name]?.includes(thing))] as const,
  );
  return { ...args, ...joinExclusions(request(args), Object.fromEntries(unheard)) };
}

async function relay(text: string, conversation: Conversation): Promise<void> {
  const { intent, ...pick } = readChatRequest(text, conversation.stage.widgetT) ?? { intent: undefined, giftId: "" };
  await conversation.send(text, intent && { verb: intent, pick });
}
