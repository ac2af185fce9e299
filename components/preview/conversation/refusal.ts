import { textOf } from "@/components/host/connector";
import { explainRefusal } from "@/components/widgets/refusals";
import type { CallResult } from "@/lib/contracts/chat";
import type { Stage } from "./types";

/** Puts a tool's error in the shopper's words, as a model would. The developer panel has the original. */
export function sayRefusal(stage: Stage, result: CallResult): void {
  stage.say(explainRefusal(textOf(result), stage.widgetT, stage.locale) ?? stage.t("notUnderstood"));
}
