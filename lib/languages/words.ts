import type { Reader } from "./reader";

/**
 * Phrases between commas. Case, plurals and Latin accents do not matter. Where a list has a semicolon, the phrases
 * before it mean the same and those after it are narrower: "necklace; pendant, choker".
 */
export type List = string;

/** What a language folder knows besides its messages. The ids are those of `lib/taxonomy`, and English has them all. */
export interface Words extends ProductWords {
  interests: Record<string, InterestWords>;
  /** Words around an interest's name that add nothing to it: "a big fan of playing chess" is just chess. */
  padding: List;
  /** Names that are also everyday words. In "home cooking" or "a colleague from the office" they name no interest. */
  vagueNames: List;
  /** What the name of an option that offers sizes contains, even inside a longer word: "Ringgröße". */
  sizeNames: List;
  relationships: Record<string, List>;
  /** `purpose` ends a reason: "for a birthday". */
  occasions: Record<string, { names: List; purpose: string }>;
  /** One word that rules out several substances, such as "vegan". */
  exclusions: Record<string, List>;
  reader: Reader;
}

/** The part that reads a product's text. */
export interface ProductWords {
  grammar: Grammar;
  cues: Partial<Record<Cue, List>>;
  /** By group: what a shopper calls them all, the kinds that are translated, and further nouns that are not. */
  goods: Record<string, { names?: List; kinds?: Record<string, List>; others?: List }>;
  qualities: Record<Quality, Record<string, List>>;
  substances: Record<string, SubstanceWords>;
}

export type Quality = "colour" | "metal" | "material" | "feature" | "motif" | "style";

export interface InterestWords {
  /** What shoppers call it. The first is the label; then come plurals, the activity, the person and synonyms. */
  names: List;
  /** Kinds of product that serve it, as titles name them, best gifts first. */
  kinds: List;
  /** Narrower subjects, such as "pandas" under wildlife. */
  topics?: List;
  /** Phrases that mark a false match, such as "sea horse" for horses. */
  not?: List;
}

export interface SubstanceWords {
  /** What a shopper calls it. Denied in a product's text, as in "alcohol-free", it is a claim to have none, unless the name is a narrower one. */
  names: List;
  /** Words that always show it. */
  signs?: List;
  /** Words that show it only in some forms of goods: a "walnut" table holds no nuts. */
  hints?: List;
  /** Words that claim to have none. */
  absent?: List;
  /** Longer phrases in which one of those words means something else. */
  unless?: List;
}

export interface Grammar {
  /** Matches a letter of its script. */
  letters: RegExp;
  /** The one form in which a word meets its plural, which need not be a word. It is given without Latin accents. */
  singular(word: string): string;
  /** Joins an activity with its noun, "gardening" with "garden", at the risk of joining strangers. */
  stem?(word: string): string;
  /** The part that stays when a word is inflected. Without it, words that differ only in a short ending are taken to meet. */
  root?(word: string): string;
  /** "Coffee table" ends in what it is, and "table à café" begins with it. */
  headLast: boolean;
  /** Whether nouns are written together, as in "Kaffeemühle". */
  compounds?: true;
  /** Whether a noun keeps its capital inside a sentence. */
  capitalNouns?: true;
  /** Whether shops give every word of a title a capital, which then marks no name. */
  titleCase?: true;
  /** Words that a name may have or lack and still be the same name: "jeu de cartes", "jeu cartes". */
  articles: List;
  /** Find the youngest age that a text states, and then the oldest. The text is in lower case. */
  ages: RegExp[];
  /** Finds the age in "8th birthday". */
  birthday?: RegExp;
  /** Gives a name its article, where a sentence cannot open without one. A proper name is the shop's own for a product. */
  withArticle?(name: string, isProper: boolean): string;
  /** Makes a shopper's words fit after "loves". */
  asTopic?(words: string): string;
}

/** Words that shape a product's text instead of naming something in it. */
export type Cue =
  /** What follows is what the product goes with, not what it is. */
  | "for"
  | "with"
  /** Those of `with` that a reason may carry on from its noun: "a ring with a pearl". */
  | "feature"
  /** The same as `with`, but after its noun. */
  | "attached"
  | "and"
  /** What follows is a maker or a material. */
  | "by"
  | "denyNext"
  | "denyLast"
  /** Denies what follows, unless that is a hazard: "not suitable for vegans", but "not suitable for nut allergies". */
  | "warning"
  /** Longer phrases whose words mean nothing alone: "mother of pearl", "free shipping". */
  | "plain"
  /** Says nothing of what a product is. */
  | "filler"
  | "part"
  /** Opens a list of contents. */
  | "includes"
  | "ingredients"
  /** Voids the claims of its sentence: "gluten-free on request", "isn't nut-free", "try our vegan one". */
  | "optional"
  /** What follows is enjoyed beside the product: "pairs well with". */
  | "pairing"
  /** Shows that a product is a plaything, even in its description. */
  | "play"
  /** These hint at what a product is when no noun says so. */
  | "edible"
  | "literary"
  | "bottle"
  | "cosmetic"
  /** Said of food, drink and scent alike. */
  | "savour"
  | "smoke"
  | "solid"
  | "measure"
  /** Shows that a tea or a coffee has one ingredient. */
  | "unblended"
  | "baby"
  | "child"
  | "adult"
  /** These two say whom any product is cut for, and the next two only whom something worn is. */
  | "womens"
  | "mens"
  | "female"
  | "male"
  | "unisex"
  /** Shows that a product is meant for a partner, even in its description. */
  | "romance"
  /** Makes a title a saying, which a reason quotes as it stands. */
  | "saying"
  | "popular"
  | "allergy"
  /** Names an option whose "Wine" and "Walnut" are shades. */
  | "colourOption"
  /** Names an option whose "M" and "F" are cuts. */
  | "genderOption";
