import type { Cue } from "@/lib/languages/words";
import { CONTAINERS, FLAVOURS, GOODS, isEdible } from "@/lib/taxonomy/goods";
import { ALLERGENS } from "@/lib/taxonomy/substances";
import type { Span } from "@/lib/taxonomy/text/tokens";
import { grammarOf } from "@/lib/taxonomy/vocabulary";
import { isUnderstood, type Listing } from "./listing";
import { following, hasCue, isCue, isDenied, type Mention, outermost, readText, type Text } from "./read-text";
import type { Noun, Title } from "./read-title";

/** The sorts of product that have hazards of their own, and all other things. `drink` is the strong sort. */
export const SORTS = ["food", "drink", "care", "smoke", "thing"] as const;
export type Sort = (typeof SORTS)[number];

/** How much of a product's text speaks for each sort. */
export type Evidence = Record<Sort, number>;

interface Sign {
  sort: Sort;
  mention: Mention;
}

/** With less evidence than this, a text has not said what it is about. */
export const ENOUGH = 2.5;
/** Within these words, a description says what it describes. */
export const OPENING_WORDS = 12;

/** What one sign weighs in each place, and the most that a place gives to one sort. */
const PLACES = { title: [1.5, 4], category: [3, 4.5], tags: [0.5, 1.5], description: [1, 4] } as const;
/**
 * What is added for the signs that lead: a title's noun in its usual place, or a word such as "vape"; a fruit there, which
 * may be only a scent; any sign in a title with no such noun; and those that open a description.
 */
const LEADING = { noun: 2.5, fruit: 0.5, sign: 1, opening: 1.5 };
/** Food, drink and scent are never described at this length without a word of taste or smell. */
const TELLING_SILENCE = 28;

const BY_CUE: Partial<Record<Cue, Sort[]>> = {
  edible: ["food"],
  bottle: ["drink"],
  cosmetic: ["care"],
  savour: ["food", "drink", "care"],
  smoke: ["smoke"],
  solid: ["thing"],
  measure: ["thing"],
  literary: ["thing"],
  play: ["thing"],
};
const BY_SUBSTANCE: Record<string, Sort> = {
  ...Object.fromEntries([...ALLERGENS, "pork", "meat", "caffeine"].map((id) => [id, "food"])),
  alcohol: "drink",
  fragrance: "care",
  tobacco: "smoke",
  blade: "thing",
  weapon: "thing",
};
const WEIGHT = /(?:\d\d|[6-9]) ?[gг](?!\p{L})|\d ?(?:gr|kg|гр|кг)(?!\p{L})/iu;
/** More than a phial, or a count. */
const PACKED = /[2-9]\d\d ?(?:ml|мл)|\d ?(?:[lл]|lbs?|count|ct)(?!\p{L})/iu;
/** A year or a bottle's size; a weight, as in "Assorted 600g"; a phial; and dimensions, a scale or a part's number. */
const FIGURES: [Sort, RegExp][] = [
  ["drink", /(?<![\d#.-])\b(?:19\d\d|20[0-4]\d)\b|\b(?:0[.,]7\d? ?l|7[0-5]0 ?ml|1[.,]75 ?l|1800 ?ml|[12]\d years?)\b/i],
  ["food", WEIGHT],
  ["care", /\b(?:[1-9]\d|1\d\d) ?ml\b/i],
  ["thing", /\d(?:"|”|″| ?x ?\d+(?![\d.,]* ?(?:[mc]?l|k?g)\b))|\b1[/:]\d{2,3}\b|\b[A-Z]{2,5}-?\d{4,}/],
];

export function sortsOf({ group, kind }: Pick<Noun, "group" | "kind">): Sort[] {
  if (group === CONTAINERS) return [];
  if (group === "drinks" && !kind) return ["food", "drink"];
  if (group === "bottled") return ["drink"];
  return [isEdible(GOODS[group]) ? "food" : GOODS[group] === "care" ? "care" : "thing"];
}

/** Weighs every sign, since one word can mislead: "Pierre Jean 2018, with silky tannins" is no pair of jeans. */
export function weighEvidence(listing: Listing): Evidence {
  const { title, categories, tags, description } = listing;
  const evidence: Evidence = { food: 0, drink: 0, care: 0, smoke: 0, thing: 0 };
  const add = (signs: { sort: Sort }[], each: number, most = each): void => {
    const given: Partial<Evidence> = {};
    for (const { sort } of signs) given[sort] = Math.min(most, (given[sort] ?? 0) + each);
    for (const sort of SORTS) evidence[sort] += given[sort] ?? 0;
  };
  const isScent = isNamedForScent(listing);
  const named = titleSigns(title).filter(({ sort }) => !isScent || sort !== "food");
  const described = descriptionSigns(description);
  const titled = [...named, ...FIGURES.flatMap(([sort, figure]) => (figure.test(title.source) ? { sort } : []))];
  add(titled, ...PLACES.title);
  add(categories.flatMap(labelSigns), ...PLACES.category);
  add(tags.flatMap(labelSigns), ...PLACES.tags);
  add(described, ...PLACES.description);

  add(named.filter(isOutright), LEADING.noun);
  add(described.filter(opens), LEADING.opening);
  const { head } = title;
  if (head && head.group !== CONTAINERS && !isScent && isInPlace(title, head)) {
    const isBareFruit = head.group === FLAVOURS && !PACKED.test(title.source);
    evidence[sortsOf(head)[0] ?? "thing"] += isBareFruit ? LEADING.fruit : LEADING.noun;
  } else
    add(
      titled.filter((sign) => !isFruit(sign)),
      LEADING.sign,
    );
  const isSilent = description.tokens.length >= TELLING_SILENCE && described.every(({ sort }) => sort === "thing");
  if (isSilent && isUnderstood(description)) evidence.thing += ENOUGH;
  return evidence;
}

/** The noun of the narrowest step of its category that has one. */
export function shelfNoun({ categories }: Listing): Noun | undefined {
  return categories.findLast(({ head }) => head && head.group !== CONTAINERS)?.head;
}

/** Whether anything but its nouns says that it is eaten. */
export function isTasted({ title, description }: Listing): boolean {
  return hasCue(description, "edible", "savour", "ingredients") || hasCue(title, "edible") || WEIGHT.test(title.source);
}

/** The "Lemon Pound Cake" among candles is a scent. */
function isNamedForScent(listing: Listing): boolean {
  const { title, description } = listing;
  const isOnCareShelf = GOODS[shelfNoun(listing)?.group ?? ""] === "care";
  return isOnCareShelf && isEdible(GOODS[title.head?.group ?? ""]) && !hasCue(description, "edible");
}

function isFruit({ mention }: Partial<Sign>): boolean {
  return mention?.is === "noun" && mention.group === FLAVOURS;
}

export function hasTastingNotes(description: Text): boolean {
  return hasCue(description, "savour", "bottle", "cosmetic") && !hasCue(description, "edible");
}

/** Shops everywhere borrow English names for spirits, scents and gadgets. */
function titleSigns(title: Title): Sign[] {
  const borrowed = title.language === "en" ? [] : signsIn(readText(title.source, "en"));
  return [...signsIn(title), ...borrowed.filter((sign) => !title.head || isOutright(sign))];
}

function labelSigns(label: Title): Sign[] {
  return signsIn(label, (each) => each.is === "noun" && !label.parts.some(({ head }) => head === each));
}

function descriptionSigns(description: Text): Sign[] {
  const [isPurpose, isPaired] = [following(description, "for"), following(description, "pairing")];
  const signs = signsIn(
    description,
    (each) => (each.is === "noun" && each.group === FLAVOURS) || isPurpose(each) || isPaired(each),
  );
  // The caramel in the description of a whisky or a perfume is only a note.
  const isNoted = signs.some((sign) => opens(sign) && isOutright(sign)) && hasTastingNotes(description);
  return isNoted ? signs.filter(({ sort }) => sort !== "food") : signs;
}

/** A wood or a leather at the start of a description may be a scent. */
function opens({ mention }: Sign): boolean {
  return mention.start < OPENING_WORDS && mention.is !== "quality";
}

function isOutright({ mention }: Sign): boolean {
  return mention.is === "substance" && mention.as === "signs";
}

/** Each different word that speaks for a sort. */
function signsIn(text: Text, isIgnored?: (mention: Mention) => boolean): Sign[] {
  const signs = new Map<string, Sign>();
  const telling = outermost(text.mentions.filter((mention) => sortsShownBy(mention).length > 0 || isExcuse(mention)));
  const foods = new Set(
    telling.flatMap((each) => (each.is === "noun" && isEdible(GOODS[each.group]) ? each.start : [])),
  );
  for (const mention of telling) {
    if (isDenied(text, mention) || isIgnored?.(mention)) continue;
    for (const sort of sortsShownBy(mention)) {
      // The noun says better what an "ale" is than its gluten does.
      if (sort === "food" && mention.is === "substance" && foods.has(mention.start)) continue;
      // Many fruits say no more than one, since vapes and soaps list them too.
      const sign = { sort, mention };
      const key = isFruit(sign) ? FLAVOURS : `${sort} ${text.tokens[mention.start]?.key}`;
      const first = signs.get(key);
      if (!first || (first.mention.start === mention.start && isOutright(sign))) signs.set(key, sign);
    }
  }
  return [...signs.values()];
}

function sortsShownBy(mention: Mention): Sort[] {
  if (mention.is === "noun") return sortsOf(mention);
  if (mention.is === "cue") return BY_CUE[mention.cue] ?? [];
  if (mention.is === "substance") return isExcuse(mention) ? [] : [BY_SUBSTANCE[mention.substance.id] ?? []].flat();
  return mention.is === "gear" || (mention.is === "quality" && mention.entry.type === "material") ? ["thing"] : [];
}

function isExcuse(mention: Mention): boolean {
  return mention.is === "substance" && (mention.as === "unless" || mention.as === "absent");
}

/** Whether no strange word stands where the title's language puts a product's noun. */
export function isInPlace({ parts, tokens, mentions, language }: Title, noun: Span): boolean {
  const part = parts.find(({ head }) => head === noun) ?? noun;
  const [start, end] = grammarOf(language).headLast ? [noun.end, part.end] : [part.start, noun.start];
  return tokens
    .slice(start, end)
    .every(
      ({ script, text }, at) =>
        script === "number" ||
        (script === "word" && text.length < 3) ||
        mentions.some((each) => each.start <= start + at && start + at < each.end && !isCue(each, "bottle")),
    );
}
