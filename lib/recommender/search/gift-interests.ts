import { languageOf } from "@/lib/contracts/language";
import { mentionsOf, readText } from "@/lib/facts/read-text";
import { type Interest, interestById, INTERESTS } from "@/lib/taxonomy/interests";
import { findInterests, interestsServedBy } from "@/lib/taxonomy/resolve/interest-names";
import type { GiftIndex } from "../index/gift-index";
import { interestMatches } from "./widen";

/** The interests for which a gift is found, best first. Only those that its text hints at are searched. */
export function interestsOf(index: GiftIndex, gift: number): { interest: Interest; score: number }[] {
  const chosen = index.correctedInterests.get(gift)?.flatMap((id) => interestById(id) ?? []);
  return (chosen ?? hintedInterests(index, gift))
    .map((interest) => ({ interest, score: interestMatches(index, interest).scoreOf(gift) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}

function hintedInterests(index: GiftIndex, gift: number): Interest[] {
  const { title, category, tags, description, kind } = index.copyOf(gift);
  const text = readText([title, category, ...tags, description].join("\n"), index.language);
  const themes = [kind, ...mentionsOf(text, "quality").map(({ entry }) => entry.id)];
  const named = [...new Set([languageOf(index.language), "en"] as const)].flatMap((language) => [
    ...findInterests(text.tokens, language, "compound").map(({ value }) => value),
    ...interestsServedBy(text.tokens, language),
  ]);
  return [
    ...new Set([...named, ...INTERESTS.filter((interest) => interest.themes?.some((id) => themes.includes(id)))]),
  ];
}
