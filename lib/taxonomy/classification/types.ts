import type { Language } from "@/lib/contracts/language";
import type { Cut } from "@/lib/contracts/product";

/** Why a product serves an interest: it is of a kind that does, is about it, or its shop says so. */
export type Basis = "kind" | "theme" | "category" | "tag" | "description";

export interface InterestMatch {
  id: string;
  /** From 0 to 1. */
  score: number;
  basis: Basis;
  /** The taxonomy's phrase that matched, in each language whose text has one. */
  phrase: Partial<Record<Language, string>>;
}

export type Audience = "baby" | "child" | "anyone" | "adult";

/** What the taxonomy makes of one product. It is stored as JSON at import. */
export interface Classification {
  /** Best first. */
  interests: InterestMatch[];
  /** The id of the everyday thing that it is, where known. */
  thing: string | null;
  /** Whether its title uses that thing's first name, so that a reason can too: a cap is filed with hats, but is not called one. */
  isCalledThing: boolean;
  /** Ids of the substances that it holds and of the goods that it is or includes, "food" if any is edible, and "popular" if tagged so. */
  traits: string[];
  /** False for parts, refills, wrapping and party supplies. */
  isGift: boolean;
  /** Ids of the occasions and relationships that its title or tags name. */
  suggestedFor: string[];
  /** Those of them that are part of what it is: a Christmas jumper, a "Best Dad" mug. */
  madeFor: string[];
  audience: Audience;
  /** As its text states them. */
  minAge: number | null;
  maxAge: number | null;
  cut: Cut | null;
}
