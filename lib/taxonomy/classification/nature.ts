import type { Form } from "../goods/types";
import type { Interest } from "../interests";
import { DRINKS } from "../interests/drinks";
import { FOOD as FOOD_INTERESTS } from "../interests/food";
import { hasCue } from "../reading/mentions";
import type { Listing } from "../reading/read-product";
import { chunkAt, type Noun, type Title } from "../reading/read-title";
import type { Thing } from "../things";

export const FOOD = "food";

const EDIBLE_INTERESTS = new Set([...FOOD_INTERESTS, ...DRINKS]);

export function isEdible(interest: Interest): boolean {
  return EDIBLE_INTERESTS.has(interest);
}

/** What a product is. */
export interface Nature {
  thing: Thing | undefined;
  /** Undefined when nothing in its title or type is known. Anything with something edible in it is food. */
  form: Form | undefined;
  /** Itself and what comes with it. */
  contents: Thing[];
  isGift: boolean;
}

export function findNature(listing: Listing, allergens: string[] | null): Nature {
  const { title, categories } = listing;
  const type = categories.findLast(({ head }) => head?.thing)?.head?.thing;
  const thing = title.head ? title.head.thing : type;
  const included = title.chunks.flatMap(({ zone, head }) =>
    zone === "main" || zone === "with" ? (head?.thing ?? []) : [],
  );
  const contents = [...new Set([thing, ...included, type])].filter((each) => each !== undefined);
  const form = isFood(listing, contents, allergens) ? FOOD : (thing?.goods.form ?? formOfKind(title.head));
  return { thing, form, contents, isGift: isGift(listing) };
}

/** A kind such as "kombucha" may well be edible; one such as "skateboard" is not. */
function formOfKind(noun: Noun | undefined): Form | undefined {
  return noun && !noun.entry.kinds.some(({ interest }) => isEdible(interest)) ? "gear" : undefined;
}

function isFood(
  { title, categories, tags, description }: Listing,
  contents: Thing[],
  allergens: string[] | null,
): boolean {
  const edible = (thing: Thing | undefined): boolean => thing?.goods.form === FOOD;
  const own = title.head?.thing;
  if (own?.goods.form === "care") return false;
  // "Coffee" is also the aisle of the grinders, so a type makes food only of what the title does not name otherwise.
  const named = title.chunks.filter(({ zone }) => zone === "main" || zone === "with");
  if (named.some(({ head }) => edible(head?.thing)) || allergens?.length) return true;
  const mentionsFood = title.mentions.some(({ entry }) => edible(entry.thing));
  if (mentionsFood && (categories.slice(-1).some(isFoodAisle) || hasCue(description, "edible"))) return true;
  if (title.head && (own ?? formOfKind(title.head)) && !hasCue(title, "bundle")) return false;
  if (contents.some(edible) || tags.some((tag) => edible(tag.head?.thing))) return true;
  if (contents.length > 0 && !hasCue(title, "bundle")) return false;
  return (
    title.head?.entry.kinds.some(({ interest }) => isEdible(interest)) === true ||
    description.mentions.some(({ entry }) => edible(entry.thing))
  );
}

/** A type or tag that says plainly "food" or "sweets". */
function isFoodAisle({ mentions, terms }: Title): boolean {
  return mentions.some(({ entry, start, end }) => end - start === terms.length && entry.cues.includes("edible"));
}

function isGift({ title, categories }: Listing): boolean {
  const isSupply = (noun: Noun | undefined): boolean =>
    noun?.entry.thing?.goods.form === "supply" && noun.entry.kinds.length === 0;
  const saysPart = (text: Title): boolean =>
    text.mentions.some(({ entry, start }) => entry.cues.includes("part") && chunkAt(text, start)?.zone !== "with");
  const type = categories.at(-1);
  return !(
    isSupply(title.head) ||
    saysPart(title) ||
    (type && (saysPart(type) || (!title.head && isSupply(type.head))))
  );
}
