import type { Facts } from "@/lib/facts/facts";
import { type Form, SAFE_KINDS } from "@/lib/taxonomy/goods";
import type { GiftIndex } from "../index/gift-index";
import type { Matches } from "../index/matches";
import type { Person } from "../person";

const BY_FORM: Record<Form, number> = {
  food: 0.7,
  drink: 0.6,
  care: 0.65,
  wear: 0.62,
  book: 0.6,
  toy: 0.6,
  object: 0.58,
  service: 0.55,
  supply: 0.2,
};
const [SAFE, UNKNOWN] = [0.85, 0.5];
const RISKY = ["adult", "lingerie", "tobacco", "weapon", "gambling"];
const DIVISIVE = ["alcohol", "blade", "intimate", "underwear"];

/** A `young` child gets only children's things, where the shop has them. An older `child` gets them among others. */
type Stage = "young" | "child" | "grown";

export function stageOf({ likelyAge = Infinity }: Person): Stage {
  return likelyAge < 10 ? "young" : likelyAge < 13 ? "child" : "grown";
}

export function isForChildren({ audience }: Facts): boolean {
  return audience === "baby" || audience === "child";
}

/** Gifts for someone of whom little is known. */
export function safePicks(index: GiftIndex, stage: Stage): Matches {
  return index.remember(["safe picks", stage], () => {
    const forChildren = stage === "young" && index.facts.values.some(isForChildren);
    const appeals = new Map(
      index.facts.values.map((facts) => [
        facts,
        forChildren && !isForChildren(facts) ? 0 : appealOf(facts, stage !== "grown"),
      ]),
    );
    const { first: tally } = index.tallies;
    for (let gift = 0; gift < index.size; gift++) tally.add(gift, appeals.get(index.facts.at(gift)) ?? 0);
    return tally.toMatches();
  });
}

function appealOf(facts: Facts, isChild: boolean): number {
  const { kind, form, contains, isPopular, cut, madeFor } = facts;
  if (contains.some((id) => RISKY.includes(id))) return 0;
  const isSafe = isForChildren(facts)
    ? isChild
    : SAFE_KINDS.includes(kind ?? "") && !(isChild && contains.includes("caffeine"));
  const usual = isSafe ? SAFE : form ? BY_FORM[form] : UNKNOWN;
  const isParticular = cut !== null || madeFor.people.length + madeFor.occasions.length > 0;
  return (
    (isPopular ? (1 + usual) / 2 : usual) *
    (contains.some((id) => DIVISIVE.includes(id)) ? 0.6 : 1) *
    (isParticular ? 0.85 : 1)
  );
}
