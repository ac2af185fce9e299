import { CONTAINERS, GOODS, PLAIN_KINDS } from "@/lib/taxonomy/goods";
import { ADULTS_ONLY, ALLERGENS, HAZARDS } from "@/lib/taxonomy/substances";
import type { Contents } from "./contents";
import { isInPlace, type Sort, sortsOf } from "./evidence";
import type { Listing } from "./listing";
import type { Nature } from "./nature";
import { following, hasCue, mentionsOf, type Text } from "./read-text";
import { type Noun, nounsOf } from "./read-title";

/** What a product may hold that is of this sort, though no noun says so. */
const HAZARDS_OF: Record<Sort, string[]> = {
  food: ALLERGENS,
  drink: ["alcohol"],
  care: ["fragrance"],
  smoke: ["tobacco"],
  thing: ADULTS_ONLY.filter((id) => id !== "alcohol"),
};
/** Sweets come in the shape of anything: "Chocolate Golf Balls". */
const MOULDED = ["chocolates", "sweets"];

/** The hazards that a product may hold, for all that its text says. */
export function findDoubts(listing: Listing, nature: Nature, contents: Contents): string[] {
  const { substances, freeOf } = contents;
  const nouns = [nature.noun ?? [], contents.nouns].flat();
  const otherSorts = doubtsOfSort(listing, nature);
  const mayBeFood =
    nouns.some((noun) => sortsOf(noun).includes("food")) ||
    (otherSorts.some(isAllergen) && !isNeverEaten(listing, nature)) ||
    isMoulded(listing, nature);
  const doubts = [
    ...(mayBeFood && !isPlainFood(listing, nature) && !isOnlyFlavoured(listing, nature, contents) ? ALLERGENS : []),
    ...(nouns.some(({ group }) => GOODS[group] === "care") ? ["fragrance"] : []),
    ...(nouns.some(({ group }) => group === "jewellery") ? ["nickel"] : []),
    ...(isUnlistedHamper(nature, nouns) ? ["alcohol"] : []),
    ...otherSorts.filter((id) => !isAllergen(id)),
  ];
  return [...new Set(doubts)].filter((id) => !substances.includes(id) && !freeOf.includes(id));
}

function isAllergen(id: string): boolean {
  return ALLERGENS.includes(id);
}

/** A book about cakes, a wooden Cookie Monster and a cocoa butter soap only read like food. */
function isNeverEaten({ title, description }: Listing, { form, isNamed, noun }: Nature): boolean {
  const isOneThing = isNamed && !mentionsOf(title, "noun").some(({ group }) => group === CONTAINERS);
  return (
    isOneThing && (form === "book" || noun?.kind === "soap" || (form === "toy" && [title, description].some(isSolid)))
  );
}

function isSolid(text: Text): boolean {
  return hasCue(text, "measure", "solid") || mentionsOf(text, "quality").some(({ entry }) => entry.type === "material");
}

/** Beers, vapes and perfumes are named and described in the words of food. */
function isOnlyFlavoured(
  { title, description }: Listing,
  { sorts, noun, isNamed }: Nature,
  contents: Contents,
): boolean {
  const foods = [...(noun && isNamed ? [noun] : []), ...contents.nouns, ...nounsOf(title)].filter(
    ({ group, kind }) => GOODS[group] === "food" && (group !== "drinks" || kind),
  );
  return (
    sorts[0] === "smoke" ||
    (contents.substances.some((id) => ["alcohol", "fragrance", "tobacco", "blade", "weapon"].includes(id)) &&
      foods.length === 0 &&
      ![title, description].some((text) => hasCue(text, "edible")))
  );
}

/** A product whose text says too little may be anything. One that reads like a second sort has that sort's hazards too. */
function doubtsOfSort({ title, categories, description }: Listing, { noun, sorts }: Nature): string[] {
  const isForChildren =
    [title, ...categories].some((text) => hasCue(text, "child", "baby", "play")) || hasCue(description, "play");
  // "Tommy Girl" is a perfume.
  if (sorts.length === 0) return isForChildren && !hasCue(title, "female", "male") ? ALLERGENS : HAZARDS;
  // Every shop has a shelf of "Accessories", the smoke shop too.
  const isKnown = noun !== undefined && (noun.group !== "accessories" || title.head !== undefined);
  const isHarmless = isKnown || isForChildren || mentionsOf(title, "gear").length > 0;
  const [own] = isKnown ? sortsOf(noun) : [];
  return sorts.flatMap((sort) => (sort === own || (sort === "thing" && isHarmless) ? [] : HAZARDS_OF[sort]));
}

/** Apples, honey and green tea hold nothing that their names do not give away, unless they only flavour something. */
function isPlainFood({ title, categories, description }: Listing, { noun, isNamed }: Nature): boolean {
  const isUnblended = hasCue(title, "unblended") || hasCue(description, "unblended");
  const isPlain = ({ group, kind = "" }: Pick<Noun, "group" | "kind">): boolean =>
    GOODS[group] === "drink" || PLAIN_KINDS.includes(kind) || (isUnblended && (kind === "tea" || kind === "coffee"));
  const isMade = (each: Noun): boolean => GOODS[each.group] === "food" && !isPlain(each);
  const isSweet = (each: Noun): boolean => each.group === "sweets" && !isPlain(each);
  // A coffee "with notes of cocoa" holds none.
  const isNote = following(description, "savour");
  const isSure =
    hasCue(title, "unblended") ||
    [...categories.map(({ head }) => head), nounsOf(description)[0]].some((each) => each && isPlain(each)) ||
    (title.head !== undefined && isPlain(title.head) && isInPlace(title, title.head));
  return (
    isNamed &&
    noun !== undefined &&
    isPlain(noun) &&
    isSure &&
    !nounsOf(title).some(isMade) &&
    ![...categories.flatMap(nounsOf), ...nounsOf(description).filter((each) => !isNote(each))].some(isSweet)
  );
}

function isMoulded({ title, description }: Listing, { form, noun }: Nature): boolean {
  return (
    form === "object" &&
    noun?.group !== "utensils" &&
    nounsOf(title).some(({ kind = "" }) => MOULDED.includes(kind)) &&
    ![title, description].some(isSolid)
  );
}

/** Most hampers hold a bottle, so one has to say what is in it. */
function isUnlistedHamper({ noun }: Nature, nouns: Contents["nouns"]): boolean {
  const told = nouns.filter(({ group, kind }) => kind !== "hamper" && group !== CONTAINERS);
  return noun?.kind === "hamper" && told.length < 2;
}
