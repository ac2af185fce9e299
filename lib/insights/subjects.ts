import type { Language } from "@/lib/contracts/language";
import { GENERAL, interestById } from "@/lib/taxonomy/interests";
import { resolveOccasion, resolveRelationship, resolveSegment } from "@/lib/taxonomy/resolve";
import type { Count } from "./daily-counts";
import { plainTerm } from "./plain-term";

/** Stands for whatever is neither in the taxonomy nor safe to keep in a shopper's words. */
export const OTHER = "";
export const MOST_TERMS_A_DAY = 200;

export function isPlainTerm(subject: string): boolean {
  return subject !== OTHER && subject !== GENERAL && !interestById(subject);
}

/** What may be stored in place of a caller's words. `terms` holds the day's plain terms, and gains any new one. */
export function storedSubjects({ metric, subject }: Count, language: Language, terms: Set<string>): string[] {
  if (metric === "occasion") return [resolveOccasion(subject)?.id ?? OTHER];
  if (metric === "call" || !isPlainTerm(subject)) return [subject];

  const { interests, rest } = resolveSegment(subject, language);
  const ids = interests.map(({ id }) => id);
  // "Ferret racing" is not racing: words that the taxonomy leaves over may be just what the shop lacks.
  const isUnderstood = ids.length > 0 && rest.length === 0;
  const term = metric === "unmet" && !isUnderstood && !resolveRelationship(subject) ? plainTerm(subject) : undefined;
  if (term && (terms.has(term) || terms.size < MOST_TERMS_A_DAY)) {
    terms.add(term);
    return [term];
  }
  return ids.length > 0 ? ids : [OTHER];
}
