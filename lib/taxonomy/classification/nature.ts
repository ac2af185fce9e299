import type { Form } from "../goods/types";
import { familyOf, type Interest, INTERESTS } from "../interests";
import { hasCue, type Mention } from "../reading/mentions";
import type { Listing } from "../reading/read-product";
import { chunkAt, type Noun, type Title } from "../reading/read-title";
import { isMeasuredAsFood } from "../substances/measures";
import type { Thing } from "../things";

export const FOOD = "food";

/** What a product is. */
export interface Nature {
  thing: Thing | undefined;
  /** Undefined when nothing in its title or type is known. Anything with something edible in it is food. */
  form: Form | undefined;
  /** Itself, what comes with it, and what its type says. */
  contents: Thing[];
  isGift: boolean;
}

const EDIBLE_INTERESTS = new Set(INTERESTS.filter((interest) => ["food", "drinks"].includes(familyOf(interest) ?? "")));

export function isEdible(interest: Interest): boolean {
  return EDIBLE_INTERESTS.has(interest);
}

export function findNature(listing: Listing, allergens: string[] | null): Nature {
  const { title, categories } = listing;
  const type = categories.findLast(({ head }) => head?.thing)?.head?.thing;
  const thing = title.head ? title.head.thing : type;
  const named = title.chunks.flatMap(({ zone, head }) =>
    zone === "main" || zone === "with" ? (head?.thing ?? []) : [],
  );
  const contents = [...new Set([thing, ...named, type])].filter((each) => each !== undefined);
  const form = thing?.goods.form ?? (isEquipment(title.head ?? wholeOf(categories.at(-1))) ? "gear" : undefined);
  const isStatedFood = named.some(isFoodThing) || Boolean(allergens?.length) || form === FOOD;
  const isFood = form !== "care" && (isStatedFood || seemsFood(listing, form));
  return { thing, form: isFood ? FOOD : form, contents, isGift: isGift(listing) };
}

function isFoodThing(thing: Thing | undefined): boolean {
  return thing?.goods.form === FOOD;
}

/** A kind such as "kombucha" may well be edible; one such as "skateboard" is not. */
function isEquipment(kind: Mention | undefined): boolean {
  const kinds = kind?.entry.kinds ?? [];
  return kinds.length > 0 && !kinds.some(({ interest }) => isEdible(interest));
}

/** The phrase that a type or tag is, with no other word. */
function wholeOf(label: Title | undefined): Mention | undefined {
  return label?.mentions.find(({ start, end }) => end - start === label.terms.length);
}

/** Where its title names no food, anything that leaves room for doubt is taken to be food, since allergies are at stake. */
function seemsFood({ title, categories, tags, description }: Listing, form: Form | undefined): boolean {
  const mentionsFood = ({ mentions }: Pick<Title, "mentions">): boolean =>
    mentions.some(({ entry }) => isFoodThing(entry.thing));
  const isFoodAisle = wholeOf(categories.at(-1))?.entry.cues.includes("edible") === true;
  // A "chocolate chess set" may be either. A grinder is no food, though its aisle is "Coffee".
  const isBundle = [title, ...categories].some((text) => hasCue(text, "bundle"));
  if (form && !isBundle) return mentionsFood(title) && (isFoodAisle || hasCue(description, "edible"));
  const isEdibleKind = title.head?.entry.kinds.some(({ interest }) => isEdible(interest)) === true && !title.head.thing;
  return (
    isEdibleKind ||
    isFoodAisle ||
    (!form && (mentionsFood(title) || isMeasuredAsFood(title.terms))) ||
    [...categories, ...tags].some(({ head }) => isFoodThing(head?.thing)) ||
    mentionsFood(description)
  );
}

function isGift({ title, categories }: Listing): boolean {
  const isSupply = (noun: Noun | undefined): boolean =>
    noun?.entry.thing?.goods.form === "supply" && noun.entry.kinds.length === 0;
  const saysPart = (text: Title): boolean =>
    text.mentions.some(({ entry, start }) => entry.cues.includes("part") && chunkAt(text, start)?.zone !== "with");
  const type = categories.at(-1);
  if (isSupply(title.head) || saysPart(title)) return false;
  return !type || !(saysPart(type) || (!title.head && isSupply(type.head)));
}
