import { CONTAINERS, FLAVOURS, type Form, GOODS, isEdible } from "@/lib/taxonomy/goods";
import { ENOUGH, isTasted, OPENING_WORDS, shelfNoun, type Sort, SORTS, sortsOf, weighEvidence } from "./evidence";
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
  /** Whether that rests on a single word, which may be only a name: "Jazz Club" is a perfume. */
  isSlight: boolean;
  /** The sorts that it may well be, the likeliest first. Empty where its text says too little. */
  sorts: Sort[];
}

/** Goods that shops file beside food, or name after it, and that are never eaten. */
const NEVER_EATEN = ["utensils", "tableware", "equipment", "electronics", "accessories", "books", "party", "vouchers"];
/** A sort with this share of the strongest one's evidence cannot be ruled out, where a noun names the product and where none does. */
const CLOSE = { named: 0.7, unnamed: 0.4 };
const SERIES = /#\d+(?:-\d+)?\)/;
/** What a title's noun gives, where nothing else in the text bears it out. */
const ONE_NOUN = 4;
const BOOK: Nature = { noun: { group: "books" }, form: "book", isNamed: true, isSlight: false, sorts: ["thing"] };

export function findNature(listing: Listing): Nature {
  const { title, categories, description } = listing;
  const isShelvedBook =
    categories.slice(-1).some((shelf) => wholeNoun(shelf)?.group === "books") && !telling(title.head)?.kind;
  if (SERIES.test(title.source) || ((isShelvedBook || hasCue(title, "literary")) && !hasCue(title, "bottle")))
    return BOOK;

  const candidates = candidateNouns(listing);
  const [named] = candidates;
  const evidence = weighEvidence(listing);
  const most = Math.max(...Object.values(evidence));
  const close = CLOSE[named && named.group !== FLAVOURS ? "named" : "unnamed"] * most;
  // Smokers' goods look like stationery, glassware or sweets, so for them any clear sign will do.
  const isLikely = (sort: Sort): boolean =>
    most >= ENOUGH && evidence[sort] >= (sort === "smoke" ? Math.min(close, ENOUGH) : close);
  const sorts = SORTS.filter(isLikely).sort((a, b) => evidence[b] - evidence[a]);
  // A juice is filed under food as often as under drinks.
  const isBorneOut = (noun: Noun): boolean =>
    noun.group === FLAVOURS
      ? sorts.join() === "food"
      : sortsOf(noun).some((sort) => sorts.includes(sort) || (noun.kind === "juice" && sorts.includes("food")));
  const labelled = candidates.find(isBorneOut);
  const noun = labelled ?? describedNoun(description, sorts);
  const isSlight = most <= ONE_NOUN && (!labelled || mayBeName(title, labelled));
  return { noun, form: noun && GOODS[noun.group], isNamed: labelled !== undefined, isSlight, sorts };
}

/** Whether a noun is one loose word among others that we do not know. */
function mayBeName({ tokens, mentions }: Title, { start, end, kind, group }: Noun): boolean {
  const strange = tokens.filter(
    ({ script }, at) => script === "word" && !mentions.some((each) => each.start <= at && at < each.end),
  );
  return !kind && end - start === 1 && GOODS[group] !== "toy" && strange.length > 1;
}

function telling(noun: Noun | undefined): Noun | undefined {
  return noun?.group === CONTAINERS ? undefined : noun;
}

function isFood(noun: Noun | undefined): boolean {
  return noun !== undefined && isEdible(GOODS[noun.group]);
}

/** The nouns that may say what it is, the likeliest first. The evidence has the last word. */
function candidateNouns(listing: Listing): Noun[] {
  const { title, categories, tags } = listing;
  const [own, filed] = [telling(title.head), shelfNoun(listing)];
  // A "Gingerbread House" among building sets is a toy, and a "Teddy Bear" among cakes a cake.
  const isShapedAsFood = isFood(own) && !isFood(filed) && !isTasted(listing);
  const isShapedAsThing = own !== undefined && !isFood(own) && !NEVER_EATEN.includes(own.group);
  const isFiledBetter = !own || isShapedAsFood || (isShapedAsThing && isFood(filed));
  const isEatenAnyway = isShapedAsThing && GOODS[own.group] !== "care" && isTasted(listing);
  return [
    isFiledBetter ? filed : undefined,
    isEatenAnyway ? nounsOf(title).find(isFood) : undefined,
    own ?? tags.map(wholeNoun).find(Boolean),
    ...categories.map(({ head }) => head).reverse(),
  ].filter((noun) => noun !== undefined);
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
