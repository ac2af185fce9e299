import { plain } from "@/lib/i18n/phrase-finder";
import type { PhraseId } from "@/lib/languages/translation";

/** Something that a message says to the chat itself, such as "cheaper". Each language lists its own phrases for it. */
export type Cue = PhraseId<"chat">;

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"] as const;

/** The places named by words such as "second", from 0. */
export function placesIn(cues: Set<Cue>): number[] {
  return ORDINALS.flatMap((cue, place) => (cues.has(cue) ? place : []));
}

/** Written with either decimal mark, and with or without a mark between thousands. */
export function numbersIn(message: string): number[] {
  const written = plain(message).matchAll(/(?<![a-z\d])(\d{1,3}(?:[,. ]\d{3})+|\d+)(?:[.,](\d{1,2}))?(?![a-z\d番つ])/g);
  return [...written].map(([, whole = "", fraction = "0"]) => Number(`${whole.replace(/\D/g, "")}.${fraction}`));
}
