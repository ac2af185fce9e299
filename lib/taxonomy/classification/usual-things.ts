import { type Interest, splitList } from "../interests";
import { readTitle } from "../reading/read-title";
import type { Thing } from "../things";

const usualThings = new Map<Interest, Set<Thing | undefined>>();

/** Whether some of an interest's kinds are this thing: "digital camera" makes cameras usual in photography. */
export function isUsualFor(interest: Interest, thing: Thing): boolean {
  const things =
    usualThings.get(interest) ?? new Set(splitList(interest.kinds.en).map((kind) => readTitle(kind, "en").head?.thing));
  usualThings.set(interest, things);
  return thing.translated && things.has(thing);
}
