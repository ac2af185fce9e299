import type { Profile } from "@/lib/contracts/profile";
import { giftsByPlace, giftsByTitle } from "./pointing";
import { isSomeoneElse, namedInterests, saysNothing } from "./request";
import type { Action, Situation } from "./types";
import { type Cue, numbersIn } from "./vocabulary";

const GIFT_VERBS = ["similar", "remove", "order", "save", "detail"] as const;

/** What a message asks to have done, unless it describes a person: "buy a gift for my dad" orders nothing. */
export function readAction(
  message: string,
  cues: Set<Cue>,
  profile: Profile,
  situation: Situation,
): Action | undefined {
  const places = giftsByPlace(cues, situation);
  const pointsAtGift = places.length > 0 || (cues.has("that") && situation.focus !== undefined);
  if (places.length > 1 && !cues.has("compare") && GIFT_VERBS.some((verb) => verb !== "detail" && cues.has(verb)))
    return { verb: "decline", because: "oneAtATime" };
  const namesSomeone = profile.recipient.relationship !== undefined || (cues.has("forWhom") && !cues.has("later"));
  if (pointsAtGift && cues.has("save") && namesSomeone) return { verb: "decline", because: "saveByButton" };
  if (places[0] && cues.has("owned") && profile.alreadyHas.length === 0)
    return places.length > 1
      ? { verb: "decline", because: "oneAtATime" }
      : { verb: "remove", pick: { giftId: places[0] } };
  const turnsToStranger =
    cues.has("turn") && !profile.recipient.relationship && !saysNothing(profile) && !cues.has("restart");
  if (situation.request && turnsToStranger) return { verb: "decline", because: "maybeSomeoneNew" };

  const opensRequest = cues.has("gift") && (profile.occasion !== undefined || namedInterests(profile).length > 0);
  if (isSomeoneElse(profile, cues, situation.request) || opensRequest || profile.budget) return undefined;
  if (cues.has("status") && situation.orderId) return { verb: "status" };

  const blank = saysNothing(profile);
  const byPlace = profile.occasion ? [] : places;
  const named = [...byPlace, ...giftsByTitle(message, situation)];
  const aboutGifts = situation.shown.length > 0 || situation.focus !== undefined;
  const withGifts = aboutGifts && (blank || named.length > 0 || cues.has("that"));
  return (
    (withGifts ? giftAction(message, cues, { named, byPlace, blank }, situation) : undefined) ??
    (blank ? plainAction(cues, situation) : undefined)
  );
}

interface Pointing {
  named: string[];
  byPlace: string[];
  /** The message says nothing of a person. */
  blank: boolean;
}

function giftAction(message: string, cues: Set<Cue>, pointing: Pointing, situation: Situation): Action | undefined {
  const { named, byPlace, blank } = pointing;
  const numbers = numbersIn(message);
  const numbered = numbers.flatMap((number) => situation.shown[number - 1] ?? []);
  if (cues.has("compare")) return { verb: "compare", giftIds: [...new Set([...named, ...numbered])] };

  const pointsElsewhere = named.length > 0 || (cues.has("that") && situation.focus !== undefined);
  const giftId = named[0] ?? (pointsElsewhere ? undefined : numbered[0]);
  const pick = giftId === undefined || giftId === situation.focus?.giftId ? situation.focus : { giftId };
  if (cues.has("dearer") && blank) return { verb: "dearer" };
  if (cues.has("cheaper") && (blank || giftId))
    return { verb: "cheaper", than: pick?.giftId, alike: cues.has("similar") };
  if (cues.has("refusal"))
    return byPlace.length > 0 || (blank && pick && cues.has("that")) ? { verb: "remove", pick } : undefined;
  if (!blank && !pointsElsewhere) return undefined;

  const verb = GIFT_VERBS.find((cue) => cues.has(cue));
  // "Show my shortlist" and "show more" name no gift, whichever was last looked at.
  const pointless = giftId === undefined && !cues.has("that");
  if (pointless && (cues.has("shortlist") || (verb === "detail" && cues.has("more")))) return undefined;
  if (verb === "order" && pointsElsewhere) return { verb, pick, quantity: numbers.find(Number.isInteger) };
  if (verb) return { verb, pick };
  return byPlace.length > 0 && blank ? { verb: "detail", pick } : undefined;
}

function plainAction(cues: Set<Cue>, { request, asked }: Situation): Action | undefined {
  if (cues.has("restart")) return { verb: "restart" };
  if (cues.has("shortlist")) return { verb: "shortlist" };
  if (request && cues.has("cheaper")) return { verb: "cheaper" };
  const declinesBudget = cues.has("unsure") && asked.includes("budget") && !request?.budget;
  if (request && (cues.has("anyBudget") || declinesBudget)) return { verb: "budget" };
  if (request && cues.has("more")) return { verb: "more" };
  return cues.has("thanks") ? { verb: "thanks" } : undefined;
}
