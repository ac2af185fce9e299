import { type Language, languageOf } from "@/lib/contracts/language";
import type { Profile, ProfileInput } from "@/lib/contracts/profile";
import { clip } from "@/lib/contracts/text";
import { profileMessages } from "@/lib/i18n/messages";
import { todayIn } from "@/lib/shop/calendar";
import { GENERAL } from "@/lib/taxonomy/interests";
import { type Relationship, resolveRelationship, resolveSegment } from "@/lib/taxonomy/resolve";
import { readAge } from "./age";
import { readBudget, shareOf } from "./budget";
import { leftovers } from "./leftovers";
import { readLogistics } from "./logistics";
import { markText } from "./mark-text";
import type { MarkedText } from "./marks";
import { readPerson } from "./recipient";
import { readRequests } from "./requests";
import { readOpinions } from "./stances";
import { readTastes } from "./tastes";

export interface ProfileContext {
  locale: string;
  shopCurrency: string;
  /** The day that "in 3 days" counts from. */
  today?: string;
}

// The limits of `recommend_gifts`, whose arguments these lists become.
const MOST_WISHES = 12;
const MOST_EXCLUSIONS = 20;
const LONGEST_PHRASE = 60;

function distinct(phrases: readonly string[], most: number): string[] {
  const keys = phrases.map((phrase) => phrase.toLowerCase());
  return phrases.filter((phrase, at) => keys.indexOf(phrase.toLowerCase()) === at).slice(0, most);
}

/** Ids where they say it all, and otherwise the caller's own words. */
function givenSegments(interest: string, language: Language): string[] {
  const { interests, rest } = resolveSegment(interest, language);
  return interests.length > 0 && rest.length === 0 ? interests.map(({ id }) => id) : [interest];
}

/** The first one named, except that a wedding beside an anniversary lies in the past. */
function occasionOf({ marks }: MarkedText): string | undefined {
  const named = marks.flatMap((mark) => (mark.is === "occasion" ? mark.occasion.id : []));
  return named[0] === "wedding" && named.includes("anniversary") ? "anniversary" : named[0];
}

/** Age is worth a question only when the person may be a child. */
function missingFrom(
  known: Pick<Profile, "segments" | "recipient" | "budget">,
  bond?: Relationship,
): Profile["missing"] {
  const missing: Profile["missing"] = [];
  if (known.segments.length === 0) missing.push("interests");
  if (known.recipient.age === undefined && (bond?.child ?? bond?.younger)) missing.push("age");
  if (!known.budget) missing.push("budget");
  return missing;
}

/** Reads a description of a person, or a fragment of one, in any of our languages. Explicit arguments win over it. */
export function readProfile(input: ProfileInput, context: ProfileContext): Profile {
  const { locale, shopCurrency, today = todayIn("UTC") } = context;
  const whole = markText(input.description, languageOf(locale));
  const { neededBy, country, quantity, isTotal, doubtful, rest } = readLogistics(whole, today);
  const text = rest === whole.source ? whole : markText(rest, whole.language);
  const opinions = readOpinions(text);
  const requests = readRequests(text, opinions);
  const tastes = readTastes(
    text,
    opinions.filter(({ item }) => !requests.asked.includes(item)),
  );
  const age = readAge(text, readPerson(text, false).isGrownUp);
  const person = readPerson(text, (input.age ?? age.years) !== undefined);
  const stated = readBudget(text, age.places, shopCurrency);
  const budget = stated && quantity && isTotal ? shareOf(stated, quantity) : stated;
  const occasion = occasionOf(text);

  const bond = input.relationship ? resolveRelationship(input.relationship, text.language) : person.relationship;
  const facts = {
    age: input.age ?? age.years,
    gender: input.gender ?? bond?.gender ?? person.gender,
    relationship: input.relationship ?? ((bond?.closeness ?? bond?.child) ? bond?.id : undefined),
    country,
  };
  const recipient = Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined));
  const given = (input.interests ?? []).flatMap((interest) => givenSegments(interest, text.language));
  const segments = distinct([...given, ...tastes.segments], MOST_WISHES).filter((segment) => segment !== GENERAL);
  const missing = missingFrom({ segments: [...segments, ...requests.kinds], recipient, budget }, bond);
  const t = profileMessages(locale);
  const placed = [segments, requests.style, requests.kinds, requests.mustHave, tastes.avoid, tastes.alreadyHas].flat();
  const unplaced = [...doubtful, ...leftovers(text, opinions, [...placed, stated?.min, stated?.max], age.places)];

  return {
    segments: segments.length > 0 ? segments : [GENERAL],
    ideas: distinct(requests.ideas, MOST_WISHES),
    style: distinct(requests.style, MOST_WISHES),
    kinds: distinct(requests.kinds, MOST_WISHES),
    mustHave: distinct(requests.mustHave, MOST_WISHES),
    avoid: distinct(tastes.avoid, MOST_EXCLUSIONS),
    alreadyHas: distinct(tastes.alreadyHas, MOST_EXCLUSIONS),
    recipient,
    ...(occasion && { occasion }),
    ...(budget && { budget }),
    ...(neededBy && { neededBy }),
    ...(quantity && { quantity }),
    notUnderstood: distinct(unplaced, MOST_WISHES).map((phrase) => clip(phrase, LONGEST_PHRASE)),
    missing,
    questions: missing.map((topic) => t(topic)),
  };
}
