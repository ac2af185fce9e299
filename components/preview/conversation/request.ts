import type { Profile } from "@/lib/contracts/profile";
import { addToRequest, GENERAL, type GiftRequest } from "@/lib/contracts/request";
import type { Situation } from "./types";
import { type Cue, numbersIn } from "./vocabulary";

const OLDEST_CHILD = 17;

export function namedInterests({ segments = [] }: { segments?: string[] }): string[] {
  return segments.filter((segment) => segment !== GENERAL);
}

/** A pronoun's gender alone is no news. */
export function saysNothing(profile: Profile): boolean {
  const { segments, ideas, missing, questions, notUnderstood, recipient, ...facts } = profile;
  const { gender, ...person } = recipient;
  return [namedInterests(profile), ...Object.values(facts), ...Object.values(person)].flat().length === 0;
}

/** Whether a message turns to another person, whose gift owes nothing to the request so far. */
export function isSomeoneElse(profile: Profile, cues: Set<Cue>, request: GiftRequest | undefined): boolean {
  if (!request) return false;
  const [before, now] = [request.recipient?.relationship, profile.recipient.relationship];
  const hasInterests = namedInterests(profile).length > 0;
  if (now !== undefined && now === before) return false;
  if (cues.has("restart")) return !saysNothing(profile);
  // "My wife says no alcohol" rules something out for the same person.
  if (now && before) return cues.has("gift") || hasInterests || profile.avoid.length + profile.alreadyHas.length === 0;
  const answersQuestion = namedInterests(request).length === 0 && now === undefined;
  if (answersQuestion || cues.has("also") || cues.has("instead")) return false;
  return cues.has("gift") ? hasInterests || now !== undefined : hasInterests && now !== undefined;
}

/** Whether it tells of someone whom it gives no relationship: "now for Sam", or "she likes tea" after a brother. */
export function mayBeSomeoneNew(profile: Profile, cues: Set<Cue>, request: GiftRequest | undefined): boolean {
  if (!request || profile.recipient.relationship || cues.has("restart") || saysNothing(profile)) return false;
  const genders = new Set([request.recipient?.gender, profile.recipient.gender].filter(Boolean));
  const isForName = cues.has("forWhom") && profile.notUnderstood.some((words) => /^\p{Lu}\p{Ll}+$/u.test(words));
  const differs = (genders.size > 1 || isForName) && namedInterests(profile).length > 0 && !cues.has("gift");
  return cues.has("turn") || differs;
}

/** Whether the shopper has said so in as many words. Where we only guess it, the exclusions stay. */
export function isSurelySomeoneElse(profile: Profile, cues: Set<Cue>, request: GiftRequest | undefined): boolean {
  const namesBoth = request?.recipient?.relationship !== undefined && profile.recipient.relationship !== undefined;
  return cues.has("restart") || (namesBoth && (cues.has("gift") || cues.has("turn")));
}

/** The request with what a message adds. Exclusions only ever grow. */
export function refine(request: GiftRequest = {}, profile: Profile, cues: Set<Cue>): GiftRequest {
  const { missing, questions, notUnderstood, recipient, ...said } = profile;
  const hasInterests = namedInterests(profile).length > 0;
  const restated = cues.has("instead") || (cues.has("gift") && !cues.has("also"));
  const known = request.recipient?.relationship;
  // Whoever else is mentioned, the person stays who they were said to be.
  const isOther = known && recipient.relationship && known !== recipient.relationship;
  const kept = {
    ...request,
    ...(hasInterests && (restated || namedInterests(request).length === 0) && { segments: [], ideas: [] }),
    ...(restated && { style: [], mustHave: [] }),
    // A new interest is a new search, in which only what is insisted on again still holds.
    ...((hasInterests || said.kinds.length > 0) && { kinds: [] }),
  };
  return addToRequest(kept, { ...said, recipient: isOther ? {} : recipient });
}

/** "I don't want to order that" rules out a gift on screen, not things called "order". */
export function withoutChatWords(profile: Profile, cuesIn: (text: string) => Set<Cue>): Profile {
  const isChatWord = (thing: string): boolean =>
    !thing.includes(" ") && (["order", "save", "compare", "number"] as const).some((cue) => cuesIn(thing).has(cue));
  const notUnderstood = profile.notUnderstood.filter((phrase) => cuesIn(phrase).size === 0);
  const things = (list: string[]): string[] => list.filter((thing) => !isChatWord(thing));
  return { ...profile, notUnderstood, avoid: things(profile.avoid), alreadyHas: things(profile.alreadyHas) };
}

/** A bare number answers the open question, a child's age or else the budget. With none open it means nothing. */
export function withLoneNumber(profile: Profile, message: string, situation: Situation, currency: string): Profile {
  const { request, asked, anyBudget } = situation;
  const [number, ...others] = numbersIn(message);
  if (!number || others.length > 0 || /[\p{L}\p{Sc}]/u.test(message)) return profile;
  const { budget, ...rest } = profile;
  if (asked.includes("age") && request?.recipient?.age === undefined && number <= OLDEST_CHILD)
    return { ...rest, recipient: { age: number } };
  const isOpen = asked.includes("budget") && !request?.budget && !anyBudget;
  return { ...rest, recipient: {}, ...(isOpen && { budget: { max: number, currency } }) };
}
