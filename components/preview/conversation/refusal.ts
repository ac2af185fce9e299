import { textOf } from "@/components/host/connector";
import type { CallResult } from "@/lib/contracts/chat";
import type { Stage } from "./types";

/** Puts a tool's error in the shopper's words, as a model would. The developer panel has the original. */
export async function sayRefusal(stage: Stage, result: CallResult): Promise<void> {
  // It brings the widgets' messages in every language, which the page otherwise has no need of.
  const { explainRefusal } = await import("@/components/widgets/refusals");
  stage.say(explainRefusal(textOf(result), stage.locale) ?? stage.t("notUnderstood"));
}
