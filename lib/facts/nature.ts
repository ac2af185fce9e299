import { CONTAINERS, type Form, GOODS, isEdible } from "@/lib/taxonomy/goods";
import type { Listing } from "./listing";
import { following, hasCue, isCue, isDenied, mentionsOf, type Text } from "./read-text";
import { type Noun, nounsOf, type Title } from "./read-title";

/** What a product is. */
export interface Nature {
  /** Absent where nothing says. */
  noun: Pick<Noun, "group" | "kind"> | undefined;
  form: Form | undefined;
  /** Whether its title, category or tags say so, and not only its description. */
  isNamed: boolean;
}

/** Goods that shops file beside food, or name after it, and that are never eaten. */
const NEVER_EATEN = ["utensils", "tableware", "equipment", "electronics", "accessories", "books", "party", "vouchers"];
/** Within these words, a description says what it describes. */
export const OPENING_WORDS = 12;
const INHALED: Record<string, string> = { tobacco: "accessories" };
const SERIES = /#\d+(?:-\d+)?\)/;

export function findNature(listing: Listing): Nature {
  const named = namedNoun(listing);
  const found = named ?? describedNoun(listing);
  // Vapes and perfumes are named after fruit and sweets.
  const inhaled = [listing.title, ...listing.categories].flatMap((text) =>
    mentionsOf(text, "substance").filter(
      (each) => each.substance.id in INHALED && each.as !== "hints" && each.as !== "unless" && !isDenied(text, each),
    ),
  );
  const group =
    isFood(found) &&
    listing.title.head?.group !== CONTAINERS &&
    listing.title.parts.filter(({ head }) => head).length < 3
      ? INHALED[inhaled[0]?.substance.id ?? ""]
      : undefined;
  const noun = group ? { group } : found;
  return { noun, form: noun && GOODS[noun.group], isNamed: named !== undefined || group !== undefined };
}

function telling(noun: Noun | undefined): Noun | undefined {
  return noun?.group === CONTAINERS ? undefined : noun;
}

function isFood(noun: Pick<Noun, "group"> | undefined): boolean {
  return noun !== undefined && isEdible(GOODS[noun.group]);
}

function namedNoun(listing: Listing): Nature["noun"] {
  const { title, categories, tags, description } = listing;
  if (SERIES.test(title.source) || (hasCue(title, "literary") && !hasCue(title, "bottle"))) return { group: "books" };
  const own = telling(title.head);
  const filed = categories.map(({ head }) => telling(head)).findLast(Boolean);
  if (!own) return filed ?? tags.map(wholeNoun).find(Boolean);

  const tastes = hasCue(description, "edible", "ingredients") || hasCue(title, "edible");
  // A "Gingerbread House" among building sets is a toy, and a "Teddy Bear" among cakes a cake.
  if (isFood(own)) return filed && !isFood(filed) && !tastes && !isWeighed(title) ? filed : own;
  if (NEVER_EATEN.includes(own.group)) return own;
  return isFood(filed)
    ? filed
    : ((tastes && GOODS[own.group] !== "care" ? nounsOf(title).find(isFood) : undefined) ?? own);
}

function wholeNoun({ head, tokens }: Title): Noun | undefined {
  return head && head.end - head.start === tokens.length ? telling(head) : undefined;
}

function describedNoun({ title, description }: Listing): Nature["noun"] {
  const nouns = nounsOf(description).filter(({ group }) => group !== CONTAINERS);
  const isDrink = hasCue(description, "bottle") && nouns.some(({ group }) => group === "bottled");
  if (hasCue(description, "literary") && !isDrink && !hasCue(description, "edible")) return { group: "books" };

  const isPurpose = following(description, "for");
  const opening = nouns.find((noun) => noun.start < OPENING_WORDS && !isPurpose(noun));
  const foods = nouns.filter((noun) => isFood(noun) && !isPurpose(noun));
  const isEaten = foods.length > 2 || hasCue(description, "edible") || isWeighed(title);
  if (isFood(opening) || (opening && !isEaten)) return opening;
  return isEaten &&
    !isSolid(title) &&
    !mentionsOf(title, "substance").some(({ substance }) => substance.id === "fragrance")
    ? { group: "groceries" }
    : undefined;
}

/** A brand and a weight, as in "Assorted 600g", is how food is titled. */
function isWeighed({ tokens, mentions }: Text): boolean {
  return mentions.some(
    (unit) =>
      isCue(unit, "weight") &&
      tokens[unit.start - 1]?.script === "number" &&
      !/^[2-5]g$/.test(`${tokens[unit.start - 1]?.text}${tokens[unit.start]?.text}`),
  );
}

/** Whether a text gives a material or a size, as no drink, food or perfume does. */
export function isSolid(text: Text): boolean {
  const isMaterial = mentionsOf(text, "quality").some(({ entry }) => entry.type === "material");
  return (
    isMaterial ||
    hasCue(text, "measure") ||
    mentionsOf(text, "gear").length > 0 ||
    /\d(?:"|”|″| ?x ?\d)/.test(text.source)
  );
}
