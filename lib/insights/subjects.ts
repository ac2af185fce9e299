import type { Language } from "@/lib/contracts/language";
import { GENERAL, interestById } from "@/lib/taxonomy/interests";
import { resolveOccasion, resolveRelationship, resolveSegment } from "@/lib/taxonomy/resolve";
import type { Count } from "./daily-counts";
import { plainTerm } from "./plain-term";

/** Stands for whatever is neither in the taxonomy nor safe to keep in a shopper's words. */
export const OTHER = "";

export function isPlainTerm(subject: string): boolean {
  return subject !== OTHER && subject !== GENERAL && !interestById(subject);
}

/** What may be stored in place of a caller's words. A plain term of their own is kept only if `admits` says so. */
export function storedSubjects(
  { metric, subject }: Count,
  language: Language,
  admits: (term: string) => boolean,
): string[] {
  if (metric === "occasion") return [resolveOccasion(subject)?.id ?? OTHER];
  if ((metric !== "interest" && metric !== "unmet") || !isPlainTerm(subject)) return [subject];

  const { interests, rest } = resolveSegment(subject, language);
  const ids = interests.map(({ id }) => id);
  // "Ferret racing" is not racing: words that the taxonomy leaves over may be just what the shop lacks.
  const isUnderstood = ids.length > 0 && rest.length === 0;
  const term = metric === "unmet" && !isUnderstood && !resolveRelationship(subject) ? plainTerm(subject) : undefined;
  if (term && admits(term)) return [term];
  return ids.length > 0 ? ids : [OTHER];
}
