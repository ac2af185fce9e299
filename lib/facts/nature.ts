import { CONTAINERS, FLAVOURS, type Form, GOODS, isEdible } from "@/lib/taxonomy/goods";
import { ENOUGH, OPENING_WORDS, type Sort, SORTS, sortsOf, weighEvidence, WEIGHT } from "./evidence";
import type { Listing } from "./listing";
import { following, hasCue, type Text } from "./read-text";
import { type Noun, nounsOf, type Title } from "./read-title";

/** What a product is. */
export interface Nature {
  /** Absent where nothing says. */
  noun: Pick<Noun, "group" | "kind"> | undefined;
  form: Form | undefined;
  /** Whether its title, category or tags say so, and not only its description. */
  isNamed: boolean;
  /** The sorts that it may well be, the likeliest first. Empty where its text says too little. */
  sorts: Sort[];
}

/** Goods that shops file beside food, or name after it, and that are never eaten. */
const NEVER_EATEN = ["utensils", "tableware", "equipment", "electronics", "accessories", "books", "party", "vouchers"];
/** A sort with this share of the strongest one's evidence cannot be ruled out, where a noun names the product and where none does. */
const CLOSE = { named: 0.7, unnamed: 0.4 };
const SERIES = /#\d+(?:-\d+)?\)/;

export function findNature(listing: Listing): Nature {
  const { title, categories, description } = listing;
  const isShelvedBook =
    categories.slice(-1).some((shelf) => wholeNoun(shelf)?.group === "books") && !telling(title.head)?.kind;
  if (SERIES.test(title.source) || ((isShelvedBook || hasCue(title, "literary")) && !hasCue(title, "bottle")))
    return { noun: { group: "books" }, form: "book", isNamed: true, sorts: ["thing"] };

  const named = namedNoun(listing);
  const evidence = weighEvidence(listing);
  const most = Math.max(...Object.values(evidence));
  const close = CLOSE[named && named.group !== FLAVOURS ? "named" : "unnamed"] * most;
  // Smokers' goods look like stationery, glassware or sweets, so for them any clear sign will do.
  const isLikely = (sort: Sort): boolean =>
    most >= ENOUGH && evidence[sort] >= (sort === "smoke" ? Math.min(close, ENOUGH) : close);
  const sorts = SORTS.filter(isLikely).sort((a, b) => evidence[b] - evidence[a]);
  const isBorneOut = (noun: Noun | undefined): boolean =>
    noun?.group === FLAVOURS ? sorts.join() === "food" : !!noun && sortsOf(noun).some((sort) => sorts.includes(sort));
  const labelled = [named, ...categories.map(({ head }) => head).reverse(), title.head].find(isBorneOut);
  const noun = labelled ?? describedNoun(description, sorts);
  return { noun, form: noun && GOODS[noun.group], isNamed: labelled !== undefined, sorts };
}

function telling(noun: Noun | undefined): Noun | undefined {
  return noun?.group === CONTAINERS ? undefined : noun;
}

function isFood(noun: Noun | undefined): boolean {
  return noun !== undefined && isEdible(GOODS[noun.group]);
}

function namedNoun({ title, categories, tags, description }: Listing): Noun | undefined {
  const own = telling(title.head);
  const filed = categories.map(({ head }) => telling(head)).findLast(Boolean);
  if (!own) return filed ?? tags.map(wholeNoun).find(Boolean);

  const tastes = hasCue(description, "edible", "savour", "ingredients") || hasCue(title, "edible");
  // A "Gingerbread House" among building sets is a toy, and a "Teddy Bear" among cakes a cake.
  if (isFood(own)) return filed && !isFood(filed) && !tastes && !WEIGHT.test(title.source) ? filed : own;
  if (NEVER_EATEN.includes(own.group)) return own;
  return isFood(filed)
    ? filed
    : ((tastes && GOODS[own.group] !== "care" ? nounsOf(title).find(isFood) : undefined) ?? own);
}

function wholeNoun({ head, tokens }: Title): Noun | undefined {
  return head && head.end - head.start === tokens.length ? telling(head) : undefined;
}

function describedNoun(description: Text, [sort]: Sort[]): Nature["noun"] {
  if (sort === "thing" && hasCue(description, "literary")) return { group: "books" };
  const isPurpose = following(description, "for");
  const opening = nounsOf(description).find(
    (noun) =>
      noun.start < OPENING_WORDS &&
      !isPurpose(noun) &&
      noun.group !== FLAVOURS &&
      sortsOf(noun).some((each) => each === sort),
  );
  return opening ?? (sort === "food" ? { group: "groceries" } : undefined);
}
