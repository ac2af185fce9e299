import { vi } from "vitest";
import { createConversation } from "@/components/preview/conversation/conversation";
import { nextSteps } from "@/components/preview/conversation/suggestions";
import { createTranscript } from "@/components/preview/conversation/transcript";
import type { GiftCard } from "@/lib/contracts/recommendation";
import { previewLanguage } from "@/lib/i18n/preview-language";
import type { startShop } from "@/tests/support/shop";

const realFetch = fetch;

/** The preview page's conversation without the page, talking to a shop's real connector. */
export async function openChat({ url, services }: Awaited<ReturnType<typeof startShop>>, locale = "en") {
  vi.stubGlobal("fetch", (address: string, init: RequestInit) => realFetch(new URL(address, url), init));
  const shop = await services.recommender.overview({ storefront: await services.storefront(), locale });
  const transcript = createTranscript();
  const conversation = createConversation(transcript, {
    locale,
    shop,
    ...previewLanguage(locale),
    exclusionNames: { nuts: "tree nuts" },
  });
  const buttons = () => [...transcript.get().suggestions, ...nextSteps(conversation.stage)];

  function lastAnswer() {
    const { entries } = transcript.get();
    const answer = entries.slice(entries.findLastIndex(({ kind }) => kind === "shopper") + 1);
    const call = answer.findLast((entry) => entry.kind === "call")?.call;
    return {
      text: answer.flatMap((entry) => (entry.kind === "call" ? [] : entry.text)).join(" "),
      tool: call?.name,
      args: call?.arguments,
      data: call?.result.structuredContent,
      cards: (call?.result.structuredContent?.items ?? []) as GiftCard[],
      buttons: buttons().map(({ label }) => label),
    };
  }

  return {
    transcript,
    conversation,
    lastAnswer,
    say: (message: string) => conversation.send(message).then(lastAnswer),
    async press(name: string) {
      const button = buttons().find(({ label }) => label === name);
      if (!button) throw new Error(`No button says ${name}`);
      return conversation.send(button.message ?? name, button.action).then(lastAnswer);
    },
  };
}
