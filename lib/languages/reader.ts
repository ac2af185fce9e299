/**
 * Each list is comma-separated. "ador(e/ent)" stands for "adore" and "adorent", and "year(/s)" for "year" and "years".
 * Case and Latin accents do not matter, and a longer phrase beats any inside it.
 */
export interface Cues {
  /** Introduces an interest, known or not: "loves", "into". */
  likes: string;
  /** Follows an interest: "fan". */
  fan: string;
  /** Verbs that show an interest only if we know it, but rule out anything when denied: "wears", "eats". */
  uses: string;
  /** Insists on a kind or a quality: "has to be". */
  must: string;
  dislikes: string;
  /** Follows what is ruled out: "allergy", "free". */
  ruledOut: string;
  /** Rules out the noun after it: "no", "without". */
  without: string;
  /** Turns the cue beside it round: "doesn't", "never". */
  not: string;
  owns: string;
  /** May or may not mean owning: "has a Kindle", "has a dog". */
  has: string;
  /** Makes owning certain: "already", "too many". */
  already: string;
  /** A wish to take up what was just denied: "can't cook but wants to learn". */
  aspires: string;
  /** Opens words that say nothing of their taste: "doesn't mind", "used to". */
  unsure: string;
  and: string;
  or: string;
  /** Ends the reach of every cue. */
  but: string;
  /** Insists, as in "only board games", or ends a denial: "no coffee, only tea". */
  only?: string;
  /** Starts a new statement: "is", "who". */
  subject: string;
  /** Opens words about the shopper: "I am". */
  self: string;
  she: string;
  he: string;
  /** May stand inside the name of a thing: "of", "de". */
  link: string;
  /** Introduces the recipient. */
  for: string;
  /** Opens a detail that is no interest itself: "with", "during". */
  aside: string;
  /** Words to pass over. */
  filler: string;

  yearsOld: string;
  /** Years that may be an age or a duration. */
  years: string;
  monthsOld: string;
  months: string;
  /** Before a number that is an age: "turning". */
  aged: string;
  /** Before a decade of life ("in her"), or in Japanese after it. */
  decade: string;
  /** Beside a number of years that is no age: "married", "ago". */
  duration: string;
  /** After a number: "th". */
  ordinal: string;

  atMost: string;
  atLeast: string;
  /** A floor before an amount, and an aside anywhere else. */
  from?: string;
  /** Marks an amount as the budget: "spend", "around". */
  budget: string;
  /** Between the ends of a range. */
  to: string;
}

/** Words about getting the gift there. Where cues come last, so do these. */
export interface Logistics {
  /** Makes a date or an occasion the last day: "by". */
  before: string;
  /** Does so for a date alone: "in", "pour". */
  deadline: string;
  /** A number of days from today, with # for the number. */
  daysAhead: string;
  /** A day with no month: "the #th". */
  dayOfMonth: string;
  /** The last day, as "01-06", for an occasion that speakers of this language keep on a day of their own. */
  lastDays?: Record<string, string>;
  /** Says no more than the date beside it: "must arrive". */
  arrival: string;
  /** Makes a country the destination: "lives in", "ship to". */
  place: string;
  /** Does so beside the person: the "in" of "my aunt in Peru". */
  whereabouts: string;
  /** Names of countries that `Intl` lacks, by code. */
  countries: Record<string, string>;
  /** Widens a pattern for a country's name to the endings that it takes after `place`. */
  declined?(name: string): string;
  /** Follows a number of recipients. */
  people: string;
  /** Shows that each of them gets a gift, and not a share of one. */
  each: string;
  /** Makes the budget one for all of them. */
  total: string;
}

/** Phrases for a year at school, and the age at which it begins. No phrase may fit a teacher. */
type Pupil = [phrases: string, age: number];

/** What the profile reader knows of a language. */
export interface Reader {
  cues: Cues;
  logistics: Logistics;
  /** Phrases that rule things out by themselves, under the list of what they rule out. */
  habits: Record<string, string>;
  /** Verbs that are interests by themselves. In "hates golf and cooks a lot" they end the list of dislikes. */
  activities?: string;
  /** "word value" pairs. */
  numbers: string;
  /** Endings that are words of their own, such as the "allergie" of "Nussallergie". */
  endings?: RegExp;
  /** Whether cues follow what they are about. */
  verbLast?: true;
  /** What a large bare amount is in, when the shop's currency would make no sense. */
  homeCurrency?: string;
  pupils: Pupil[];
  /** Words for money, by ISO 4217 code or by the name of a family of currencies, such as "peso". */
  currencies: Record<string, string>;
  /** The link that follows the owner, as in "my brother's wife". Any other link leads to the owner. */
  ownerFirst?: string;
  /** Whether the owner needs no link, because its ending shows it, as in Russian. */
  ownerByCase?: true;
  /** Whether what a verb is about may open its phrase, as if to say "coffee he doesn't drink". */
  objectFirst?: true;
  /** Whether "30." is an ordinal. */
  dottedOrdinals?: true;
  /** The digits that continue a number after a space, where that is not any three. */
  spacedThousands?: RegExp;
  /** When "10 years" is an age, where that is not always. */
  bareYears?: "never" | "ageWhenAlone";
}

/** Phrases for each school year, given the phrases for year `n` and the age at which the first begins. */
export function schoolYears(count: number, firstAge: number, phrases: (n: number) => string): Pupil[] {
  return Array.from({ length: count }, (_, at) => [phrases(at + 1), firstAge + at]);
}

export const VEGETARIAN = "meat, seafood";
export const VEGAN = "meat, seafood, dairy, egg, honey, leather, wool, fur";
