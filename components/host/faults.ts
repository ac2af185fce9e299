import type { CallResult } from "@/lib/contracts/chat";
import type { HostAbilities, Outcome } from "./types";

/** Ways in which real hosts have been reported to misbehave. docs/preview.md describes each. */
export const FAULTS = [
  "lateResult",
  "noResult",
  "emptyResult",
  "reshapedResult",
  "strippedResult",
  "toolError",
  "cancelled",
  "resentGlobals",
  "echoedResult",
  "newWidget",
  "staleContext",
  "missingFunctions",
  "noToolCalls",
  "noFullscreen",
  "noLinks",
] as const;
export type Fault = (typeof FAULTS)[number];

export const LATE_RESULT_MS = 1_500;

export function outcomeUnder(faults: readonly Fault[], result: CallResult): Outcome | undefined {
  if (faults.includes("noResult")) return undefined;
  if (faults.includes("cancelled")) return { cancelled: true };
  if (faults.includes("toolError"))
    return { result: { isError: true, content: [{ type: "text", text: "The host could not finish the call." }] } };
  if (faults.includes("emptyResult")) return { result: { content: [], structuredContent: {} } };
  if (faults.includes("strippedResult")) return { result: { content: result.content } };
  if (faults.includes("reshapedResult"))
    return { result: { content: [], structuredContent: { text: JSON.stringify(result.structuredContent) } } };
  return { result: { ...result } };
}

export function abilitiesUnder(faults: readonly Fault[], sound: HostAbilities): HostAbilities {
  const abilities = faults.includes("missingFunctions")
    ? { callTool: sound.callTool, resize: sound.resize }
    : { ...sound };
  if (faults.includes("noToolCalls")) abilities.callTool = undefined;
  if (faults.includes("noFullscreen")) abilities.setDisplayMode &&= () => "inline";
  if (faults.includes("noLinks")) abilities.openLink &&= () => false;
  if (faults.includes("staleContext")) abilities.tellModel &&= oneBehind(abilities.tellModel);
  return abilities;
}

function oneBehind(tell: (text: string) => void): (text: string) => void {
  let previous: string | undefined;
  return (text) => {
    if (previous !== undefined) tell(previous);
    previous = text;
  };
}
