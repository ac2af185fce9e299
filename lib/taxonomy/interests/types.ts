import type { Language } from "@/lib/contracts/language";

/** A comma-separated list of phrases in each language. Read one with `splitList`. */
export type Lists = Record<Language, string>;

export interface Interest {
  id: string;
  /** What shoppers call it. The first is the label; then come plurals, the activity, the person and synonyms. */
  names: Lists;
  /** Kinds of product that serve it, as titles name them, best gifts first. */
  kinds: Lists;
  /** Narrower subjects, in English. "Pandas" leads to wildlife, but as a partial match, so that pandas come first. */
  topics?: string;
  /** English phrases that mark a false match, such as "sea horse" for horses. */
  not?: string;
  /** Ids of neighbouring interests, nearest first. */
  related?: readonly string[];
  /** Who the interest is for, when it is not for everyone. */
  audience?: "children" | "adults";
}
