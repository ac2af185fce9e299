import { list, or, text } from "@/components/bridge/readers";
import { joinIds } from "./situation";
import type { Situation } from "./types";

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
// The title is matched too, so that nothing inside one can pass for an id.
const GIFT = String.raw`giftId (${QUOTED}) \(title ${QUOTED}\)`;
const LOOKING_AT = new RegExp(`^Looking at ${GIFT}(?:: variantId (${QUOTED}))?`, "m");

const unquote = or((json) => text(JSON.parse(text(json))), undefined);
const idList = or<string[]>((json) => list(text)(JSON.parse(text(json))), []);

/** Reads what a widget tells the model, so that "order that one" works without one. */
export function readWidgetContext(context: string, situation: Situation): Partial<Situation> {
  const after = (opening: string): string | undefined =>
    new RegExp(`^${opening}[^:\n]*: (.*)\\.$`, "m").exec(context)?.[1];
  const [, giftId, variantId] = LOOKING_AT.exec(context)?.map(unquote) ?? [];
  const listed = after("(?:On screen|Comparing), in order") ?? "";
  const shown = [...listed.matchAll(new RegExp(GIFT, "g"))].flatMap(([, id]) => unquote(id) ?? []);
  return {
    focus: giftId === undefined ? undefined : { giftId, variantId },
    shown: shown.length > 0 ? shown : situation.shown,
    selected: idList(after("Selected to compare")),
    dismissed: joinIds(situation.dismissed, idList(after("Turned down"))),
  };
}
