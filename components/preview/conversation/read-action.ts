import type { Profile } from "@/lib/contracts/profile";
import { giftsByNumber, giftsByPlace, giftsByTitle } from "./pointing";
import { isSomeoneElse, mayBeSomeoneNew, namedInterests, saysNothing } from "./request";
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
  const isFocused = cues.has("that") && situation.focus !== undefined;
  const byTitle = giftsByTitle(message, situation);
  const byWord = giftsByPlace(cues, situation);
  // Beside another way of pointing, a number is a quantity: "order 2 of the first".
  const isUnnamed = byWord.length + byTitle.length === 0 && !isFocused;
  const isCommand = saysNothing(profile)
    ? GIFT_VERBS.some((verb) => cues.has(verb))
    : cues.has("save") && cues.has("forWhom") && !profile.budget;
  const isNumbered = cues.has("compare") || (isUnnamed && (cues.has("number") || (isCommand && !cues.has("more"))));
  const places = [...byWord, ...(isNumbered ? giftsByNumber(message, situation) : [])];

  const changesGift = cues.has("owned") || GIFT_VERBS.some((verb) => verb !== "detail" && cues.has(verb));
  if (places.length > 1 && changesGift && !cues.has("compare")) return { verb: "decline", because: "oneAtATime" };
  const namesSomeone = profile.recipient.relationship !== undefined || (cues.has("forWhom") && !cues.has("later"));
  if ((places.length > 0 || isFocused) && cues.has("save") && namesSomeone)
    return { verb: "decline", because: "saveByButton" };
  if (places[0] && cues.has("owned") && profile.alreadyHas.length === 0)
    return { verb: "remove", pick: { giftId: places[0] } };
  if (mayBeSomeoneNew(profile, cues, situation.request)) return { verb: "decline", because: "maybeSomeoneNew" };

  const opensRequest = cues.has("gift") && (profile.occasion !== undefined || namedInterests(profile).length > 0);
  if (isSomeoneElse(profile, cues, situation.request) || opensRequest || profile.budget) return undefined;
  if (cues.has("status") && situation.orderId) return { verb: "status" };

  const blank = saysNothing(profile);
  const byPlace = profile.occasion ? [] : places;
  const named = [...byPlace, ...byTitle];
  const quantity = isNumbered ? undefined : quantityIn(message, profile);
  const aboutGifts = situation.shown.length > 0 || situation.focus !== undefined;
  const withGifts = aboutGifts && (blank || named.length > 0 || cues.has("that"));
  return (
    (withGifts ? giftAction(cues, { named, byPlace, blank, quantity }, situation) : undefined) ??
    (blank ? plainAction(cues, situation) : undefined)
  );
}

/** A number that is neither part of a date nor beside an unknown word, as in "size 10". */
function quantityIn(message: string, { neededBy, notUnderstood, quantity }: Profile): number | undefined {
  const others = numbersIn(notUnderstood.join(", "));
  const loose = numbersIn(message).find((number) => Number.isInteger(number) && !others.includes(number));
  return quantity ?? (neededBy ? undefined : loose);
}

interface Pointing {
  named: string[];
  byPlace: string[];
  /** The message says nothing of a person. */
  blank: boolean;
  quantity?: number;
}

function giftAction(cues: Set<Cue>, pointing: Pointing, situation: Situation): Action | undefined {
  const { named, byPlace, blank, quantity } = pointing;
  if (cues.has("compare")) return { verb: "compare", giftIds: [...new Set(named)] };

  const pointsElsewhere = named.length > 0 || (cues.has("that") && situation.focus !== undefined);
  const [giftId] = named;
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
  if (verb === "order") return { verb, pick, quantity };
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
