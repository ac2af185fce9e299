import { CONTAINERS, GOODS, isEdible } from "@/lib/taxonomy/goods";
import { ADULTS_ONLY, ALLERGENS, HAZARDS } from "@/lib/taxonomy/substances";
import type { Contents } from "./contents";
import type { Listing } from "./listing";
import { isSolid, type Nature } from "./nature";
import { hasCue, mentionsOf } from "./read-text";
import { nounsOf } from "./read-title";

/** Sweets come in the shape of anything: "Chocolate Golf Balls". */
const MOULDED = ["chocolates", "sweets"];
const SOFT_DRINKS = ["tea", "coffee", "hot_chocolate", "juice"];
const VOLUME = /\d ?[mc]l\b/i;
const VINTAGE = /(?<![\d#.-])\b(?:19\d\d|20[0-4]\d)\b|\b(?:0[.,]7\d? ?l|7[0-5]0 ?ml|1800 ?ml)\b/i;

/** The hazards that a product may hold, for all that its text says. */
export function findDoubts(listing: Listing, nature: Nature, { nouns, substances, freeOf }: Contents): string[] {
  const { title, description } = listing;
  const forms = nouns.map(({ group }) => GOODS[group]);
  const isMoulded =
    nature.form === "object" &&
    !isSolid(title) &&
    !isSolid(description) &&
    nature.noun?.group !== "utensils" &&
    nounsOf(title).some(({ kind = "" }) => MOULDED.includes(kind));
  const doubts = [
    ...(forms.includes("food") || isMoulded ? ALLERGENS : []),
    ...(forms.includes("care") ? ["fragrance"] : []),
    ...(looksBottled(listing, nature) || isUnnamedDrink(listing, nature) || isUnlistedHamper(nature, nouns)
      ? ["alcohol"]
      : []),
    ...(nature.form ? [] : doubtsOfUnknown(listing, substances)),
  ];
  return [...new Set(doubts)].filter((id) => !substances.includes(id) && !freeOf.includes(id));
}

/** An age, a vintage or a bottle's size, on something that is not plainly anything else. */
export function looksBottled({ title, categories }: Listing, { noun, form, isNamed }: Nature): boolean {
  if (!hasCue(title, "bottle") && !VINTAGE.test(title.source)) return false;
  if (!form || !isNamed) return form !== "book" && !hasCue(title, "child", "baby");
  const isFiled = categories.some(({ head }) => head);
  return noun?.group === "drinks" || (form === "object" && !noun?.kind && !isFiled && !isSolid(title));
}

/** A "Damson Tipple" that is known only by its shelf, "Drinks", or as food that comes by the millilitre. */
function isUnnamedDrink({ title, categories, description }: Listing, { noun }: Nature): boolean {
  if (!noun || noun.kind || !isEdible(GOODS[noun.group])) return false;
  const named = title.head?.group ?? CONTAINERS;
  // The fruit of "Wild Cherries" may be only a flavour.
  if (named !== CONTAINERS && named !== "groceries") return false;
  const isShelved = noun.group === "drinks" || categories.at(-1)?.head?.group === "drinks";
  const isPoured = named === CONTAINERS && VOLUME.test(`${title.source} ${description.source}`);
  const [opening] = nounsOf(description).toSorted((a, b) => a.start - b.start);
  return (isShelved || isPoured) && !SOFT_DRINKS.includes(opening?.kind ?? "");
}

/** Most hampers hold a bottle, so one has to say what is in it. */
function isUnlistedHamper({ noun }: Nature, nouns: Contents["nouns"]): boolean {
  const told = nouns.filter(({ group, kind }) => kind !== "hamper" && group !== CONTAINERS);
  return noun?.kind === "hamper" && told.length < 2;
}

/** With no noun to go by, a product may be anything, unless a substance or a material narrows it down. */
function doubtsOfUnknown(listing: Listing, substances: string[]): string[] {
  const { title, description, categories } = listing;
  if (substances.some((id) => ADULTS_ONLY.includes(id) || id === "fragrance")) return [];
  if (substances.some((id) => ALLERGENS.includes(id)) && !isSolid(title)) return ALLERGENS;
  const isForChildren = [title, ...categories].some((text) => hasCue(text, "child", "baby", "play"));
  if (isForChildren || hasCue(description, "play")) return isSolid(title) ? [] : ALLERGENS;
  if (mentionsOf(title, "gear").length > 0) return [];
  if (isSolid(title) || isSolid(description)) return ADULTS_ONLY.filter((id) => id !== "alcohol");
  return looksBottled(listing, { noun: undefined, form: undefined, isNamed: false }) ? [] : HAZARDS;
}
