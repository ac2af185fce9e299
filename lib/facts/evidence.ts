import type { Cue } from "@/lib/languages/words";
import { CONTAINERS, FLAVOURS, GOODS, isEdible } from "@/lib/taxonomy/goods";
import { ALLERGENS } from "@/lib/taxonomy/substances";
import type { Span } from "@/lib/taxonomy/text/tokens";
import { grammarOf } from "@/lib/taxonomy/vocabulary";
import { isUnderstood, type Listing } from "./listing";
import {
  following,
  hasCue,
  isCue,
  isDenied,
  type Mention,
  mentionsOf,
  outermost,
  readText,
  type Text,
} from "./read-text";
import type { Noun, Title } from "./read-title";

/** The sorts of product that have hazards of their own, and all other things. `drink` is the strong sort. */
export const SORTS = ["food", "drink", "care", "smoke", "thing"] as const;
export type Sort = (typeof SORTS)[number];

/** How much of a product's text speaks for each sort. */
export type Evidence = Record<Sort, number>;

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
const TELLING_SILENCE = 25;

const BY_CUE: Partial<Record<Cue, Sort[]>> = {
  edible: ["food"],
  bottle: ["drink"],
  cosmetic: ["care"],
  savour: ["food", "drink", "care", "smoke"],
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
};
export const WEIGHT = /(?:\d\d|[6-9]) ?[gг](?!\p{L})|\d ?(?:gr|kg|гр|кг)(?!\p{L})/iu;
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
export function weighEvidence({ title, categories, tags, description }: Listing): Evidence {
  const evidence: Evidence = { food: 0, drink: 0, care: 0, smoke: 0, thing: 0 };
  const add = (sorts: Sort[], each: number, most = each): void => {
    for (const sort of SORTS) evidence[sort] += Math.min(most, each * sorts.filter((one) => one === sort).length);
  };
  const [isPurpose, isPaired] = [following(description, "for"), following(description, "pairing")];
  // Any wine, scent or vape may be said to have notes of cherry.
  const isPassing = (sign: Mention): boolean => isFlavour(sign) || isPurpose(sign) || isPaired(sign);
  const opens = (sign: Mention): boolean => sign.start < OPENING_WORDS && !isPassing(sign);
  // The caramel in the description of a whisky or a perfume is a note.
  const isNoted =
    !hasCue(description, "edible") &&
    signsIn(description, (sign) => !opens(sign) || !isOutright(sign)).some((sort) => sort !== "thing");
  const described = signsIn(description, isPassing).filter((sort) => !isNoted || sort !== "food");
  const figures = FIGURES.flatMap(([sort, figure]) => (figure.test(title.source) ? sort : []));
  // Shops everywhere borrow English names for spirits, scents and gadgets.
  const names = title.language === "en" ? [title] : [title, readText(title.source, "en")];
  const isForeign = (text: Text, sign: Mention): boolean => text !== title && !!title.head && !isOutright(sign);
  const titled = [...names.flatMap((text) => signsIn(text, (sign) => isForeign(text, sign))), ...figures];

  add(titled, ...PLACES.title);
  add(categories.flatMap(labelSigns), ...PLACES.category);
  add(tags.flatMap(labelSigns), ...PLACES.tags);
  add(described, ...PLACES.description);
  add(
    signsIn(description, (sign) => !opens(sign) || sign.is === "quality").filter((sort) => described.includes(sort)),
    LEADING.opening,
  );
  add(
    names.flatMap((text) => signsIn(text, (sign) => !isOutright(sign))),
    LEADING.noun,
  );
  const head = title.head?.group === CONTAINERS ? undefined : title.head;
  if (head && isInPlace(title, head))
    add(sortsOf(head).slice(0, 1), isFlavour(head) && !PACKED.test(title.source) ? LEADING.fruit : LEADING.noun);
  else add(titled, LEADING.sign);
  const words = description.tokens.filter(({ script }) => script === "word").length;
  if (words >= TELLING_SILENCE && isUnderstood(description) && described.every((sort) => sort === "thing"))
    add(["thing"], ENOUGH);
  return evidence;
}

function labelSigns(label: Title): Sort[] {
  return signsIn(label, (sign) => sign.is === "noun" && !label.parts.some(({ head }) => head === sign));
}

/** A sort for each different word that speaks for one. */
function signsIn(text: Text, isIgnored?: (sign: Mention) => boolean): Sort[] {
  const signs = new Map<string, Sort>();
  const telling = text.mentions.filter((mention) => sortsShownBy(mention).length > 0 || isExcuse(mention));
  const nouns = new Set(mentionsOf(text, "noun").flatMap(({ start, group }) => (isEdible(GOODS[group]) ? start : [])));
  for (const sign of outermost(telling)) {
    // The noun says better what an "ale" is than its gluten does.
    const isIngredient = sign.is === "substance" && BY_SUBSTANCE[sign.substance.id] === "food" && nouns.has(sign.start);
    if (isIngredient || isDenied(text, sign) || isIgnored?.(sign)) continue;
    for (const sort of sortsShownBy(sign)) signs.set(`${sort} ${text.tokens[sign.start]?.key}`, sort);
  }
  return [...signs.values()];
}

function sortsShownBy(mention: Mention): Sort[] {
  if (mention.is === "noun") return sortsOf(mention);
  if (mention.is === "cue") return BY_CUE[mention.cue] ?? [];
  if (mention.is === "substance") return isExcuse(mention) ? [] : [BY_SUBSTANCE[mention.substance.id] ?? []].flat();
  return mention.is === "gear" || (mention.is === "quality" && mention.entry.type === "material") ? ["thing"] : [];
}

function isOutright(mention: Mention): boolean {
  return mention.is === "substance" && mention.as === "signs";
}

function isExcuse(mention: Mention): boolean {
  return mention.is === "substance" && (mention.as === "unless" || mention.as === "absent");
}

function isFlavour(mention: Mention): boolean {
  return mention.is === "noun" && mention.group === FLAVOURS;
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
