import { CONTAINERS, type Form, GOODS, isEdible } from "@/lib/taxonomy/goods";
import { covers, type Span } from "@/lib/taxonomy/text/tokens";
import { findAges } from "./audience";
import { claims, claimsInAnyLanguage } from "./claims";
import { hasTastingNotes, sortsOf } from "./evidence";
import type { Listing } from "./listing";
import type { Nature } from "./nature";
import {
  coveringSpans,
  following,
  hasCue,
  isCue,
  isDenied,
  type Mention,
  mentionsOf,
  sentencesOf,
  type Text,
} from "./read-text";
import { type Noun, nounsOf } from "./read-title";

export interface Contents {
  /** What its title names, and the food and toiletries that its description says are in it. */
  nouns: Pick<Noun, "group" | "kind">[];
  substances: string[];
  /** The substances that it claims to lack, and that nothing else in its text shows. */
  freeOf: string[];
}

type Sighting = Mention<"substance">;

const MADE_OF: Record<string, string[]> = {
  beer: ["alcohol", "gluten"],
  wine: ["alcohol"],
  whisky: ["alcohol"],
  cake: ["gluten"],
  biscuits: ["gluten"],
  doughnut: ["gluten"],
  pasta: ["gluten"],
};

/** "43% vol" or "13.5% ABV", but not the "0.5%" of a drink that has had its alcohol taken out. */
const STRENGTH = /(?<![\d.,])[1-9]\d?(?:[.,]\d+)? ?% ?(?:vol|abv|alc)/i;
/** On a drink, a bare "4.5%" is its strength too, unless a word follows, as in "20% juice". */
const BARE_STRENGTH = /(?<![\d.,])(?:[1-9]|[1-5]\d)(?:[.,]\d+)? ?%(?! ?\p{L})/u;
/** What a shop offers to a child this young has no real edge. */
const OLDEST_AT_PLAY = 6;

/** What a product holds and comes with. A claim to have none counts only for the thing that makes it. */
export function findContents(listing: Listing, nature: Nature): Contents {
  const { title, categories, tags, description } = listing;
  const { noun, form, isNamed, sorts } = nature;
  const parts = title.parts.flatMap(({ role, head }) => ((role === "main" || role === "with") && head) || []);
  const isSet =
    parts.length > 1 || mentionsOf(title, "noun").some(({ group }) => group === CONTAINERS) || noun?.kind === "hamper";
  const included = form === "book" ? [] : includedNouns(listing, nature, isSet && form !== "toy");
  // What a candle "includes" is its scent.
  const extras = isSet || form !== "care" ? included.filter((each) => each.is === "noun") : [];
  const foods = extras.filter(({ group }) => isEdible(GOODS[group]));
  const toiletries = extras.filter(({ group, kind }) => isSet && kind && GOODS[group] === "care");
  const isBundle = isSet || ((noun?.group === "groceries" || !isNamed) && foods.length > 2);

  // The cake of a candle is its scent, and the nut beside a screw is steel.
  const isNamesake = (part: Noun): boolean =>
    (form === "supply" || (form === "care" && !isSet)) && !sorts.includes("food") && sortsOf(part).includes("food");
  // The champagne of "Champagne & Bath Bomb Set" is a drink, and that of "Champagne silk scarf" a colour.
  const itself = form === "book" || form === "toy" ? [] : parts.filter((part) => !isNamesake(part));
  const isPlay = isPlaything(listing, nature);
  const isReal = ({ substance: { id }, as }: Sighting): boolean =>
    !isPlay || as !== "hints" || (id !== "blade" && id !== "weapon");
  const inTitle = sightings(title, form, itself).filter((each) => isReal(each) && !isDisclaimed(listing, each));
  const inLabels = [...categories, ...tags].flatMap((label) => sightings(label, form, label.head ? [label.head] : []));
  const listedAround = coveringSpans(included);
  const isListed = (sighting: Sighting): boolean => listedAround(sighting).length > 0;
  const [isPurpose, isPaired] = [following(description, "for"), following(description, "pairing")];
  // A cheese that "pairs well with wine" holds none. An allergen counts wherever it is named.
  const isSuggestion = (sighting: Sighting): boolean =>
    title.head !== undefined && sighting.substance.hazard !== "allergen" && isPaired(sighting) && !isSet;
  const described = sightings(description, isNamed ? form : undefined, included).filter(
    (each) => isReal(each) && !isSuggestion(each),
  );
  const inDescription = described.filter(
    (sighting) =>
      !isNamed ||
      isListed(sighting) ||
      (sighting.substance.describedIn.includes(form as Form) && (sighting.as === "signs" || form !== "object")) ||
      (isBundle && sighting.substance.id === "alcohol" && form !== "toy" && !isPurpose(sighting)),
  );

  // A hamper with an alcohol-free cordial may hold wine too.
  const claimedAbove =
    isBundle && parts.length > 1
      ? []
      : [
          ...(isEdible(form) || sorts.includes("drink") ? claimsInAnyLanguage(title) : claims(title)),
          ...[...categories, ...tags].flatMap(claims),
        ];
  const claimed = new Set([...claimedAbove, ...(isBundle ? [] : claims(description))]);
  const substances = new Set([
    // Bread may be made without gluten, but a "wheat" loaf is not.
    ...inTitle
      .filter(
        (each) =>
          idOf(each) !== "gluten" || !claimed.has("gluten") || !nounsOf(title).some((noun) => covers(noun, each)),
      )
      .map(idOf),
    ...inLabels.map(idOf).filter((id) => id !== "intimate" && !claimedAbove.includes(id)),
    // The cider of an alcohol-free cider has none, while the almonds of a nut-free cake are still almonds.
    ...inDescription
      .filter(
        ({ substance: { id, hazard }, as }) =>
          id !== "intimate" &&
          !(
            claimed.has(id) &&
            !isBundle &&
            (hazard !== "allergen" || id === "gluten" || id === "dairy" || as === "names")
          ),
      )
      .map(idOf),
    ...[...itself, ...(noun && isNamed ? [noun] : [])]
      .flatMap(({ kind = "" }) => MADE_OF[kind] ?? [])
      .filter((id) => !claimed.has(id)),
    ...(statesStrength(listing, nature) ? ["alcohol"] : []),
  ]);
  return {
    nouns: [...itself, ...foods, ...toiletries],
    substances: [...substances],
    freeOf: [...claimed].filter((id) => !substances.has(id)),
  };
}

function statesStrength({ title, description }: Listing, { noun, form }: Nature): boolean {
  const text = `${title.source}\n${form === "care" ? "" : description.source}`;
  const isDrink = (noun?.group === "drinks" || noun?.group === "bottled") && !noun.kind;
  return STRENGTH.test(text) || (isDrink && BARE_STRENGTH.test(text));
}

/** Whether its swords, saws and pistols are make-believe. */
function isPlaything(listing: Listing, { form }: Nature): boolean {
  const { title, categories, description } = listing;
  return (
    form === "toy" ||
    categories.some(({ head }) => head?.group === "toys") ||
    hasCue(title, "play") ||
    (!form && hasCue(description, "play")) ||
    (findAges(listing).minAge ?? Infinity) <= OLDEST_AT_PLAY
  );
}

function idOf({ substance }: Sighting): string {
  return substance.id;
}

/** The substances that a text shows. A hint counts in the forms that it names, and always in one of `things`. */
export function sightings(text: Text, form: Form | undefined, things: readonly Span[] = []): Sighting[] {
  const all = mentionsOf(text, "substance");
  if (all.length === 0) return [];
  const around = coveringSpans(text.mentions);
  const naming = new Set(things.flatMap(around));
  return all.filter((sighting) => {
    const { substance, as } = sighting;
    const isHint = as === "hints" && (!form || naming.has(sighting) || substance.hintedIn.includes(form));
    const isExcused = around(sighting).some(
      (other) => other.is === "substance" && other.as === "unless" && other.substance === substance,
    );
    // There is no milk in a "milk frother".
    const isTool =
      substance.hazard === "allergen" &&
      around(sighting).some((noun) => noun.is === "noun" && !isEdible(GOODS[noun.group]));
    // A shelf that is called "Smoking" needs no other sign.
    const isWholeText = as === "names" && sighting.end - sighting.start === text.tokens.length;
    return (as === "signs" || isHint || isWholeText) && !isExcused && !isTool && !isDenied(text, sighting);
  });
}

/** Whether a title takes back what it says of a thing, as "Sparkling wine (non-alcoholic)" does. */
function isDisclaimed({ title }: Listing, sighting: Sighting): boolean {
  const things = title.parts.filter(({ role, head }) => role === "with" || (role === "main" && head));
  const own = things.length > 1 ? things.find((part) => covers(part, sighting)) : undefined;
  const claimed = own
    ? claims({ ...title, mentions: title.mentions.filter((each) => covers(own, each)) })
    : claimsInAnyLanguage(title);
  return sighting.substance.id !== "nuts" && claimed.includes(sighting.substance.id);
}

/** The things that a description says come with the product: after "includes", a set's "with", or anywhere for a bare box. */
function includedNouns({ title, description }: Listing, { isNamed, sorts }: Nature, isSet: boolean): Mention[] {
  const { tokens, mentions } = description;
  const nouns = nounsOf(description);
  // A hamper may be named after its bottle, or after nothing.
  const isFeast =
    (sorts.includes("drink") || (!isNamed && sorts.includes("food"))) &&
    !hasTastingNotes(description) &&
    nouns.some(({ group }) => group === "sweets" || (group === "groceries" && !isNamed));
  const isOpaque = isFeast || title.head?.group === CONTAINERS || title.head?.kind === "hamper";
  const cues = mentions.filter(
    (cue) => (isCue(cue, "includes") || (isSet && isCue(cue, "with"))) && !isDenied(description, cue),
  );
  if (cues.length === 0 && !isOpaque) return [];
  const sentenceAround = coveringSpans(sentencesOf(description));
  const listed = new Uint8Array(tokens.length).fill(Number(isOpaque));
  for (const cue of cues) {
    // A heading opens a list of lines.
    const isHeading = /[:?\n]/.test(tokens[cue.end]?.text ?? "");
    listed.fill(1, cue.end, isHeading ? tokens.length : (sentenceAround(cue)[0]?.end ?? 0));
  }
  // The wine of "wine glass" only describes the glass.
  const objectStarts = new Set(
    nouns.flatMap(({ start, group }) => (isEdible(GOODS[group]) || group === CONTAINERS ? [] : start)),
  );
  const isPurpose = following(description, "for");
  return [...nouns, ...mentionsOf(description, "substance")].filter(
    (thing) => listed[thing.start] && !objectStarts.has(thing.end) && !isPurpose(thing),
  );
}
