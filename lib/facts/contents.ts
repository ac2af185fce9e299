import { CONTAINERS, type Form, GOODS, isEdible } from "@/lib/taxonomy/goods";
import { covers, type Span } from "@/lib/taxonomy/text/tokens";
import type { Listing } from "./listing";
import { type Nature, servesPurpose } from "./nature";
import { isCue, isDenied, type Mention, mentionsOf, sentencesOf, type Text } from "./read-text";
import { type Noun, nounsOf } from "./read-title";

export interface Contents {
  /** What its title names, and the food that its description says is in it. */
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
const NO_STRENGTH = /(?<![\d.,])0(?:[.,][0-5])? ?%/;

/** What a product holds and comes with. A claim to have none counts only for the thing that makes it. */
export function findContents(listing: Listing, nature: Nature): Contents {
  const { title, categories, tags, description } = listing;
  const { noun, form, isNamed } = nature;
  const parts = title.parts.flatMap(({ role, head }) => ((role === "main" || role === "with") && head) || []);
  const included = form === "book" ? [] : includedNouns(description, title.head?.group === CONTAINERS);
  const isSet =
    parts.length > 1 || mentionsOf(title, "noun").some(({ group }) => group === CONTAINERS) || noun?.kind === "hamper";
  // What a candle "includes" is its scent.
  const foods = included.filter(
    (each): each is Noun => each.is === "noun" && isEdible(GOODS[each.group]) && (isSet || form !== "care"),
  );
  const isBundle = isSet || (noun?.group === "groceries" && foods.length > 2);

  // The champagne of "Champagne & Bath Bomb Set" is a drink, and that of "Champagne silk scarf" a colour.
  const itself = form === "book" || form === "toy" ? [] : parts;
  const inTitle = sightings(title, form, itself).filter((sighting) => !isDisclaimed(listing, sighting));
  const inLabels = [...categories, ...tags].flatMap((label) => sightings(label, form, label.head ? [label.head] : []));
  const isListed = (sighting: Sighting): boolean => included.some((each) => covers(each, sighting));
  const inDescription = sightings(description, isNamed ? form : undefined, included).filter(
    (sighting) =>
      !isNamed ||
      isListed(sighting) ||
      (sighting.substance.describedIn.includes(form as Form) && (sighting.as === "signs" || form !== "object")) ||
      (isBundle &&
        sighting.substance.id === "alcohol" &&
        form !== "toy" &&
        !servesPurpose(description, sighting.start)),
  );

  // A hamper with an alcohol-free cordial may hold wine too.
  const claimedAbove = isBundle && parts.length > 1 ? [] : [title, ...categories, ...tags].flatMap(claims);
  const claimed = new Set([...claimedAbove, ...(isBundle ? [] : claims(description))]);
  const substances = new Set([
    ...inTitle.map(idOf),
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
    ...itself.flatMap(({ kind = "" }) => MADE_OF[kind] ?? []).filter((id) => !claimed.has(id)),
    ...(STRENGTH.test(`${title.source}\n${form === "care" ? "" : description.source}`) ? ["alcohol"] : []),
  ]);
  return {
    nouns: [...(noun ? [noun] : []), ...itself, ...foods],
    substances: [...substances],
    freeOf: [...claimed].filter((id) => !substances.has(id)),
  };
}

function idOf({ substance }: Sighting): string {
  return substance.id;
}

/** The substances that a text shows. A hint counts in the forms that it names, and always in one of `things`. */
export function sightings(text: Text, form: Form | undefined, things: readonly Span[] = []): Sighting[] {
  const all = mentionsOf(text, "substance");
  const nouns = mentionsOf(text, "noun");
  return all.filter((sighting) => {
    const { substance, as } = sighting;
    const isThing = things.some((thing) => covers(sighting, thing));
    const isHint = as === "hints" && (!form || isThing || substance.hintedIn.includes(form));
    const isExcused = all.some(
      (other) => other.as === "unless" && other.substance === substance && covers(other, sighting),
    );
    // There is no milk in a "milk frother".
    const isTool =
      substance.hazard === "allergen" && nouns.some((noun) => covers(noun, sighting) && !isEdible(GOODS[noun.group]));
    // A shelf that is called "Smoking" needs no other sign.
    const isWholeText = as === "names" && sighting.end - sighting.start === text.tokens.length;
    return (as === "signs" || isHint || isWholeText) && !isExcused && !isTool && !isDenied(text, sighting);
  });
}

/** The substances that a text says it has none of, other than as something to be had on request. */
export function claims(text: Text): string[] {
  const made = mentionsOf(text, "substance").filter((each) =>
    each.as === "names" ? isDenied(text, each) : each.as === "absent" && !isDenied(text, each),
  );
  const offers =
    made.length === 0
      ? []
      : sentencesOf(text).filter((sentence) =>
          text.mentions.some((each) => isCue(each, "optional") && covers(sentence, each)),
        );
  const ids = made.filter((claim) => !offers.some((offer) => covers(offer, claim))).map(idOf);
  return NO_STRENGTH.test(text.source) && text.tokens.length < 30 ? [...ids, "alcohol"] : ids;
}

/** Whether a title takes back what it says of a thing, as "Sparkling wine (non-alcoholic)" does. */
function isDisclaimed({ title }: Listing, sighting: Sighting): boolean {
  const things = title.parts.filter(({ role, head }) => role === "with" || (role === "main" && head));
  const own = things.length > 1 ? things.find((part) => covers(part, sighting)) : undefined;
  const mentions = own ? title.mentions.filter((mention) => covers(own, mention)) : title.mentions;
  return sighting.substance.id !== "nuts" && claims({ ...title, mentions }).includes(sighting.substance.id);
}

/** The things that a description says come with the product: after "includes", or anywhere in that of a bare box. */
function includedNouns(description: Text, isOpaque: boolean): Mention[] {
  const { tokens, mentions } = description;
  const sentences = sentencesOf(description);
  const lists = mentions.flatMap((cue): Span[] => {
    const sentence =
      isCue(cue, "includes") && !isDenied(description, cue) && sentences.find((each) => covers(each, cue));
    if (!sentence) return [];
    // A heading opens a list of lines.
    const isHeading = /[:?\n]/.test(tokens[cue.end]?.text ?? "");
    return [{ start: cue.end, end: isHeading ? tokens.length : sentence.end }];
  });
  if (lists.length === 0 && !isOpaque) return [];
  const nouns = nounsOf(description);
  return [...nouns, ...mentionsOf(description, "substance")].filter(
    (thing) =>
      (isOpaque || lists.some((list) => covers(list, thing))) &&
      !nouns.some(({ start, group }) => start === thing.end && !isEdible(GOODS[group]) && group !== CONTAINERS) &&
      !servesPurpose(description, thing.start),
  );
}
