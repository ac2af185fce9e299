import { GENERAL, interestById } from "@/lib/taxonomy/interests";
import type { Count } from "./daily-counts";
import { plainTerm } from "./plain-term";

/** Stands for whatever is neither in the taxonomy nor safe to keep in a shopper's words. */
export const OTHER = "";
const MOST_TERMS_A_DAY = 200;

export function isPlainTerm(subject: string): boolean {
  return subject !== OTHER && subject !== GENERAL && !interestById(subject);
}

/** What may be stored in place of a caller's words. `terms` holds the day's plain terms, and gains any new one. */
export function storedSubjects({ metric, subject }: Count, terms: Set<string>): string[] {
  if (metric === "call" || metric === "budget" || !isPlainTerm(subject)) return [subject];
  const term = metric === "unmet" ? plainTerm(subject) : undefined;
  if (!term || (!terms.has(term) && terms.size >= MOST_TERMS_A_DAY)) return [OTHER];
  terms.add(term);
  return [term];
}
