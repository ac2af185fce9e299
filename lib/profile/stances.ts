import { covers } from "@/lib/taxonomy/text/tokens";
import { type Item, piecesOf } from "./items";
import type { MarkedText } from "./marks";
import { type Group, groupsOf, type Kind } from "./phrases";
import { readerOf } from "./lexicon";

/** What a description says of an item. "Denied" follows a bare "not", and "mentioned" is where no cue reaches. */
export type Stance = "likes" | "mentioned" | "avoids" | "denied" | "owns" | "has" | "ignored";

export interface Opinion {
  item: Item;
  stance: Stance;
  /** Whether the cue is about this very item, and not about one before a "with" or "in". */
  direct: boolean;
}

type Judged = Group & { stance?: Stance };

/** The stance that some cues take together: "doesn't" and "like" make "avoids", and "isn't allergic" says nothing. */
function stanceOf(cues: readonly Kind[]): Stance | undefined {
  const any = (...kinds: Kind[]): boolean => kinds.some((kind) => cues.includes(kind));
  const negated = any("not", "without");
  if (any("unsure")) return "ignored";
  if (any("dislikes", "ruledOut")) return negated ? "ignored" : "avoids";
  if (any("likes", "fan", "aspires")) return negated ? "avoids" : "likes";
  if (any("uses")) return negated ? "avoids" : "mentioned";
  if (any("owns", "has") && negated) return "ignored";
  if (negated) return any("without") ? "avoids" : "denied";
  if (any("owns", "already")) return "owns";
  return any("has") ? "has" : undefined;
}

/** "Football" is a product too, but by itself it is the sport. */
function isPastime({ members }: Group): boolean {
  const isSport = (item: Item): boolean =>
    item.interests.some((mark) => covers(mark, item) && mark.interest.family === "sports");
  return members.some(({ item }) => item.interests.length > 0 && !item.substance && (!item.goods || isSport(item)));
}

/** Whether a group without a cue carries on the list before it. In "no alcohol, football" it does not. */
function followsCue(group: Judged, previous: Judged): boolean {
  if (group.stance || group.opener === "stop" || group.fresh || group.members.some(({ item }) => item.verb))
    return false;
  if (previous.trailing || previous.members.length === 0) return false;
  // Having a sweet tooth is not having what is listed after it.
  if (group.opener === "comma" && previous.stance === "has" && isPastime(previous)) return false;
  return group.opener !== "comma" || previous.stance === "likes" || isPastime(previous) || !isPastime(group);
}

/** Whether a group opens a list whose cue comes last, as in Japanese, or in "has a nut, egg and milk allergy". */
function precedesCue(group: Judged, next: Judged, verbLast: boolean): boolean {
  if (next.opener === "stop" || group.members.length === 0) return false;
  // "Le sport, c'est pas son truc."
  if (next.members.length === 0) return !group.stance && next.cues.includes("ruledOut");
  const substance = group.members.at(-1)?.item.substance !== undefined;
  if (!next.trailing) return false;
  if (substance && next.stance === "avoids" && (group.stance ?? "has") === "has") return true;
  return !group.stance && !next.fresh && (next.opener !== "comma" || verbLast);
}

/** In "can't cook but wants to learn", the wish names nothing of its own, and turns the denial before it round. */
function isWishedFor(groups: readonly Judged[], at: number): boolean {
  const next = groups.slice(at + 1).find(({ cues, members }) => cues.length + members.length > 0);
  const isBareWish = next?.stance === "likes" && next.cues.includes("aspires") && next.members.length === 0;
  return isBareWish && groups[at]?.members.some(({ item }) => item.interests.length > 0) === true;
}

/** What a description says of each thing that it names, with each cue's reach worked out. */
export function readOpinions(text: MarkedText): Opinion[] {
  const verbLast = readerOf(text.language).verbLast ?? false;
  const groups = groupsOf(piecesOf(text), verbLast).map((group): Judged => ({
    ...group,
    stance: stanceOf(group.cues),
  }));
  for (const [at, group] of groups.entries()) {
    const previous = groups[at - 1];
    if (previous && followsCue(group, previous)) group.stance = previous.stance;
  }
  for (const [at, group] of [...groups.entries()].reverse()) {
    const next = groups[at + 1];
    if (next && precedesCue(group, next, verbLast)) Object.assign(group, { stance: next.stance, trailing: true });
  }
  for (const [at, group] of groups.entries()) if (isWishedFor(groups, at)) group.stance = "likes";
  return groups.flatMap(({ members, stance = "mentioned" }) => members.map((member) => ({ ...member, stance })));
}
