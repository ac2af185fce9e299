import { LANGUAGES } from "@/lib/contracts/language";
import type { Cut } from "@/lib/contracts/product";
import type { Cue } from "@/lib/languages/words";
import { normalise } from "@/lib/taxonomy/text/words";
import { grammarOf } from "@/lib/taxonomy/vocabulary";
import { OPENING_WORDS } from "./evidence";
import type { Audience, Inference } from "./facts";
import type { Listing } from "./listing";
import type { Nature } from "./nature";
import { hasCue, isCue, isInside, mentionsOf, outermost, type Text } from "./read-text";

type Ages = Pick<Inference, "minAge" | "maxAge">;

/** A larger figure is a whisky's age or a guarantee. */
const OLDEST_MINIMUM = 21;
const TEEN = 13;
/** A title that names more than this is listing search words. */
const MOST_MEANT = 2;
const HONOURED: Record<string, string[]> = {
  mothers_day: ["mother", "grandmother"],
  fathers_day: ["father", "grandfather"],
};
const AGE_PATTERNS = LANGUAGES.flatMap((language) => grammarOf(language).ages);

/** The ages that a text states: "ages 8-12", "3 years and up". */
export function findAges({ title, tags, description }: Listing): Ages {
  const text = normalise([title, ...tags, description].map(({ source }) => source).join("\n"));
  for (const pattern of /\d/.test(text) ? AGE_PATTERNS : []) {
    const [, least, most] = pattern.exec(text) ?? [];
    if (least && Number(least) <= OLDEST_MINIMUM) return { minAge: Number(least), maxAge: most ? Number(most) : null };
  }
  return { minAge: null, maxAge: null };
}

/** Whom a product was made for. Unlike a minimum age, this only moves it up or down. */
export function findAudience(
  { title, categories, tags }: Listing,
  { form }: Nature,
  { minAge, maxAge }: Ages,
): Audience {
  const says = (cue: Cue): boolean => [title, ...categories, ...tags].some((text) => hasCue(text, cue));
  const isForBabies =
    (minAge ?? 0) < 3 && (hasCue(title, "baby") ? !hasCue(title, "child") : says("baby") && !says("child"));
  if (says("adult")) return says("child") ? "anyone" : "adult";
  if (minAge !== null && minAge >= TEEN) return "adult";
  if ((maxAge !== null && maxAge <= 3) || isForBabies) return "baby";
  return (maxAge !== null && maxAge <= TEEN) || says("child") || says("baby") || form === "toy" ? "child" : "anyone";
}

/** The one gender that a text names; "unisex" where it names both, and undefined where it names neither. */
export function cutIn(texts: Text[], isWorn: boolean): Cut | "unisex" | undefined {
  const says = (...cues: Cue[]): boolean => texts.some((text) => hasCue(text, ...cues));
  const [female, male] = [says("womens") || (isWorn && says("female")), says("mens") || (isWorn && says("male"))];
  if (says("unisex") || (female && says("mens", "male")) || (male && says("womens", "female"))) return "unisex";
  return female ? "female" : male ? "male" : undefined;
}

export function findCut({ title, categories, tags }: Listing, { form, noun }: Nature): Cut | null {
  const isWorn = form === "wear" || form === "care";
  const cut = cutIn([title], isWorn) ?? cutIn([...categories, ...(isWorn ? tags : [])], isWorn);
  if (cut === undefined) return noun?.group === "womenswear" || noun?.kind === "lingerie" ? "female" : null;
  return cut === "unisex" ? null : cut;
}

/** Whom and what a title addresses: "Best Dad", "for teachers", "Christmas", "8th birthday". */
export function findDedications({ title, description }: Listing, { form }: Nature): Inference["madeFor"] {
  const named = outermost([...mentionsOf(title, "person"), ...mentionsOf(title, "occasion")]).filter(
    (mention) => !mentionsOf(title, "noun").some((noun) => isInside(mention, noun) && noun.start < mention.start),
  );
  const people = named.flatMap((mention) => {
    if (mention.is !== "person" || !mention.relationship.closeness) return [];
    const { closeness, id, key } = mention.relationship;
    const isAddressed =
      mention.end - mention.start > 1 || title.mentions.some((cue) => isCue(cue, "for") && cue.end <= mention.start);
    // A "Boss", a "Coach" and "Friends" are brands, and a story is about a father rather than for one.
    const isTelling =
      (closeness === "family" || closeness === "partner" || id === "teacher") && form !== "book" && form !== "toy";
    return isAddressed || isTelling ? key : [];
  });
  const occasions = named.flatMap((mention) => (mention.is === "occasion" ? mention.id : []));
  // A description that opens with one occasion, and lists no others, is as clear as a title.
  const described = outermost(mentionsOf(description, "occasion"));
  const [first] = described;
  if (
    first &&
    occasions.length === 0 &&
    first.start < OPENING_WORDS &&
    described.filter(({ id }) => id !== first.id).length < MOST_MEANT &&
    first.id !== "birthday"
  )
    occasions.push(first.id);
  for (const cue of title.mentions)
    if (cue.end - cue.start > 1 && isCue(cue, "female", "male")) people.push(isCue(cue, "male") ? "man" : "woman");
  if (people.length === 0 && occasions.length === 1) people.push(...(HONOURED[occasions[0] ?? ""] ?? []));
  const others = mentionsOf(description, "person").filter(
    ({ relationship: { closeness } }) => closeness && closeness !== "partner",
  );
  if (
    people.length === 0 &&
    form !== "book" &&
    (hasCue(title, "romance") || (others.length === 0 && hasCue(description, "romance")))
  )
    people.push("partner");
  const meant = (ids: string[]): string[] => (new Set(ids).size > MOST_MEANT ? [] : [...new Set(ids)]);
  const age = grammarOf(title.language).birthday?.exec(normalise(title.source))?.slice(1).find(Boolean);
  return { people: meant(people), occasions: meant(occasions), age: age ? Number(age) : null };
}
