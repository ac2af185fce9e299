import { plain } from "@/lib/i18n/phrase-finder";
import { knownGift } from "./situation";
import type { Situation } from "./types";
import { type Cue, numbersIn, placesIn } from "./vocabulary";

const SHORTEST_TELLING_WORD = 4;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

/** The gifts that a message names by place: "the second", "the last one", "the first two". */
export function giftsByPlace(cues: Set<Cue>, { shown }: Situation): string[] {
  const places = placesIn(cues);
  const count = cues.has("three") ? 3 : cues.has("two") ? 2 : 0;
  if (count > 0 && cues.has("last")) return shown.slice(-count);
  if (count > 0 && places.join() === "0") return shown.slice(0, count);
  return [...new Set([...places, ...(cues.has("last") ? [-1] : [])].flatMap((place) => shown.at(place) ?? []))];
}

/** The gifts that it names by their numbers: "1 and 3". */
export function giftsByNumber(message: string, { shown }: Situation): string[] {
  return [...new Set(numbersIn(message).flatMap((number) => shown[number - 1] ?? []))];
}

/** The gifts that it names by a word which only their title has, the best match first. */
export function giftsByTitle(message: string, situation: Situation): string[] {
  const said = tellingWords(message);
  const titles = [...new Set([...situation.shown, ...situation.saved])].map((id) => {
    const words = tellingWords(knownGift(situation, id).title);
    return { id, shared: words.filter((word) => said.includes(word)) };
  });
  const isCovered = (shared: string[]): boolean =>
    titles.some((other) => other.shared !== shared && shared.every((word) => other.shared.includes(word)));
  return titles
    .filter(({ shared }) => shared.length > 0 && !isCovered(shared))
    .sort((a, b) => b.shared.length - a.shared.length)
    .map(({ id }) => id);
}

function tellingWords(text: string): string[] {
  return [...segmenter.segment(plain(text))]
    .map(({ segment }) => segment)
    .filter((word) => word.length >= SHORTEST_TELLING_WORD || /^[\u30a0-\u9fff]{2,}$/.test(word));
}
