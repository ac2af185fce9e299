import type { Profile } from "@/lib/contracts/profile";
import type { GiftRequest, Situation } from "./types";
import { type Cue, numbersIn } from "./vocabulary";

export const GENERAL = "general";
const MOST_SEGMENTS = 12;
const MOST_EXCLUSIONS = 20;
const OLDEST_CHILD = 17;

export function namedInterests({ segments = [] }: { segments?: string[] }): string[] {
  return segments.filter((segment) => segment !== GENERAL);
}

/** A pronoun's gender alone is no news. */
export function saysNothing(profile: Profile): boolean {
  const { segments, ideas, missing, questions, recipient, ...facts } = profile;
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

/** The request with what a message adds. Exclusions only ever grow. */
export function refine(request: GiftRequest | undefined, profile: Profile, cues: Set<Cue>): GiftRequest {
  const { segments, missing, questions, recipient, avoid, alreadyHas, ideas, style, kinds, mustHave, ...facts } =
    profile;
  const named = namedInterests(profile);
  const restated = cues.has("instead") || (cues.has("gift") && !cues.has("also"));
  const kept = !request || (restated && named.length > 0) ? [] : namedInterests(request);
  const interests = union(kept, named, MOST_SEGMENTS)?.filter((segment) => !avoid.includes(segment)) ?? [];
  const known = request?.recipient;
  // Whoever else is mentioned, the person stays who they were said to be.
  const isOther = known?.relationship && recipient.relationship && known.relationship !== recipient.relationship;
  const person = isOther ? known : { ...known, ...recipient };
  return {
    ...request,
    ...facts,
    segments: interests.length > 0 ? interests : [GENERAL],
    ideas: union(kept.length > 0 || named.length === 0 ? request?.ideas : [], ideas, MOST_SEGMENTS)?.filter(
      (idea) => !avoid.includes(idea),
    ),
    style: union(restated ? [] : request?.style, style, MOST_SEGMENTS),
    // A new interest is a new search, in which only what is insisted on again still holds.
    kinds: union(kinds.length > 0 || named.length > 0 ? [] : request?.kinds, kinds, MOST_SEGMENTS),
    mustHave: union(restated ? [] : request?.mustHave, mustHave, MOST_SEGMENTS),
    avoid: union(request?.avoid, avoid, MOST_EXCLUSIONS),
    alreadyHas: union(request?.alreadyHas, alreadyHas, MOST_EXCLUSIONS),
    recipient: Object.keys(person).length > 0 ? person : undefined,
  };
}

function union(earlier: string[] = [], later: string[], most: number): string[] | undefined {
  const all = [...new Set([...earlier, ...later])].slice(-most);
  return all.length > 0 ? all : undefined;
}

/** "I don't want to order that" rules out a gift on screen, not things called "order". */
export function withoutChatWords(profile: Profile, cuesIn: (text: string) => Set<Cue>): Profile {
  const isChatWord = (thing: string): boolean =>
    !thing.includes(" ") && (["order", "save", "compare"] as const).some((cue) => cuesIn(thing).has(cue));
  return { ...profile, avoid: profile.avoid.filter((thing) => !isChatWord(thing)) };
}

/** A lone number means what was asked for: a child's age, or else the budget. */
export function withLoneNumber(profile: Profile, message: string, situation: Situation, currency: string): Profile {
  const { request, asked } = situation;
  const [number, ...others] = numbersIn(message);
  const isBare = !/[\p{L}\p{Sc}]/u.test(message);
  if (!request || !number || others.length > 0 || !(isBare || saysNothing(profile))) return profile;
  const { budget, ...rest } = profile;
  const isAge = asked.includes("age") && request.recipient?.age === undefined && number <= OLDEST_CHILD;
  return isAge
    ? { ...rest, recipient: { age: number } }
    : { ...rest, recipient: {}, budget: { max: number, currency: request.budget?.currency ?? currency } };
}
