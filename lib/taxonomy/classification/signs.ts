import { type Interest, interestById } from "../interests";
import { isDenied, isInside, isShade, type Mention, type Scan } from "../reading/mentions";
import { chunkAt, governorOf, type Noun, type Title, type Zone } from "../reading/read-title";
import { FOOD, isEdible } from "./nature";
import type { Basis } from "./types";
import { isUsualFor } from "./usual-things";

/** One reason to think that a product serves an interest. */
export interface Sign {
  interest: Interest;
  /** From 0 to 1. */
  weight: number;
  basis: Basis;
  phrase: string;
}

const IN_ZONE: Record<Zone, number> = { main: 1, tail: 0.72, with: 0.55, for: 0.62 };
/** A kind of several words, a kind of one, a topic, an interest's label, and any other of its names. */
const WEIGHT = { phrase: 0.82, word: 0.74, topic: 0.7, label: 0.5, name: 0.26, goods: 0.48 };
const FIELD_WEIGHT = { category: 0.72, tag: 0.6, description: 0.26, opening: 0.6 };
/** An interest's last kind weighs this much less than its first. */
const RANK_SPREAD = 0.12;

/** Each interest that a mention speaks for, with the weight that it has by itself. */
function signsOf(mention: Mention, scan: Scan, basis: Basis): Sign[] {
  const { entry, start, end } = mention;
  const signs: Sign[] = [];
  if (entry.kinds.length + entry.names.length === 0 || isDenied(mention, scan) || isShade(mention, scan)) return signs;

  const longer = scan.mentions.filter(
    (other) =>
      isInside(mention, other) && (other.entry.isNoun || other.entry.names.length + other.entry.kinds.length > 0),
  );
  const add = (interest: Interest, phrase: string, weight: number): void => {
    // The "guitar" of "guitar pick" has been counted with it; the "bike" of "exercise bike" is another interest's.
    if (longer.some((other) => serves(other, interest))) return;
    signs.push({ interest, phrase, basis, weight: longer.length > 0 || entry.isColour ? weight / 2 : weight });
  };
  const isPhrase = end - start > 1;
  const kindWeight = !entry.isNoun ? WEIGHT.topic : isPhrase ? WEIGHT.phrase : WEIGHT.word;
  for (const { interest, phrase, rank } of entry.kinds) add(interest, phrase, kindWeight * (1 - RANK_SPREAD * rank));
  for (const { interest, phrase, isLabel } of entry.names) {
    const weight = isLabel && entry.thing ? WEIGHT.word : isLabel || isPhrase ? WEIGHT.label : WEIGHT.name;
    if (!serves(mention, interest) && !entry.isColour) add(interest, phrase, weight);
  }
  return signs;
}

function serves({ entry }: Mention, interest: Interest): boolean {
  return entry.kinds.some((kind) => kind.interest === interest);
}

export function titleSigns(title: Title): Sign[] {
  const signs: Sign[] = [];
  for (const mention of title.mentions) {
    for (const sign of signsOf(mention, title, "theme")) {
      const zone = chunkAt(title, mention.start)?.zone ?? "tail";
      const namesProduct = mention.entry.isNoun && zone === "main";
      const owner = (namesProduct ? undefined : title.head) ?? governorOf(title, mention.start, mention.end);
      const isOwn = !owner || serves(owner, sign.interest) || (owner.start < mention.end && mention.start < owner.end);
      if (namesProduct && isOwn) sign.basis = "kind";
      // A "bag for yoga mats" is a yoga mat bag.
      const isItsAccessory = zone === "for" && mention.entry.isNoun && owner?.thing?.goods.id === "accessories";
      sign.weight *=
        IN_ZONE[isItsAccessory ? "main" : zone] * (isOwn ? 1 : themeOf(owner, sign.interest, mention.entry.isNoun));
      signs.push(sign);
    }
  }
  const { thing, thingName: phrase } = title.head?.entry ?? {};
  const interest = interestById(thing?.goods.serves ?? "");
  if (interest && phrase) signs.push({ interest, phrase, basis: "kind", weight: WEIGHT.goods });
  return signs;
}

/** How much of an interest is left in a product that is only named after it. */
function themeOf({ thing, entry }: Noun, interest: Interest, namesProduct: boolean): number {
  if (thing?.goods.form === "toy" && interest.audience === "children") return thing.id === "toy" ? 1 : 0.85;
  if (thing?.goods.form === FOOD && isEdible(interest)) return 0.9;
  if (thing && ["gear", "wear"].includes(thing.goods.form) && isUsualFor(interest, thing)) return 0.92;
  const theme = thing?.goods.theme ?? 0.6;
  const isAnothers = entry.kinds.length > 0 && !entry.thing;
  // A topic is meant to be carried by other things, so it loses less than the name of a product does.
  return (namesProduct || theme < 0.5 ? theme : Math.min(1, theme * 1.3)) * (isAnothers ? 0.9 : 1);
}

const labelsRead = { category: new WeakMap<Title, Sign[]>(), tag: new WeakMap<Title, Sign[]>() };

/** A type or tag speaks most clearly when it is nothing but the interest's name or kind. */
export function labelSigns(label: Title, basis: "category" | "tag", trust: number): Sign[] {
  const signs =
    labelsRead[basis].get(label) ??
    label.mentions.flatMap((mention) => {
      const chunk = chunkAt(label, mention.start);
      const isWhole = mention.end - mention.start === label.terms.length;
      const isListed = chunk?.start === mention.start && chunk.end === mention.end;
      return signsOf(mention, label, basis).map((sign) => {
        const clarity = isWhole ? Math.max(0.8, sign.weight / WEIGHT.phrase) : sign.weight * (isListed ? 1.1 : 0.9);
        return { ...sign, weight: FIELD_WEIGHT[basis] * clarity };
      });
    });
  labelsRead[basis].set(label, signs);
  return trust === 1 ? signs : signs.map((sign) => ({ ...sign, weight: sign.weight * trust }));
}

/**
 * Descriptions mention everything, so they only bear out the interests that other fields suggest.
 * Where nothing else says what the product is, the first kind that they name counts too.
 */
export function descriptionSigns(
  description: Scan,
  suggested: ReadonlyMap<Interest, unknown>,
  isUnexplained: boolean,
): Sign[] {
  const opening = isUnexplained ? description.mentions.find(({ entry }) => entry.isNoun)?.start : undefined;
  const isSuggested = ({ interest }: { interest: Interest }): boolean => suggested.has(interest);
  const signs: Sign[] = [];
  for (const mention of description.mentions) {
    const { kinds, names, isNoun } = mention.entry;
    const opens = mention.start === opening && isNoun;
    if (!opens && !kinds.some(isSuggested) && !names.some(isSuggested)) continue;
    for (const sign of signsOf(mention, description, "description")) {
      sign.weight *= opens ? FIELD_WEIGHT.opening : FIELD_WEIGHT.description;
      if (opens || isSuggested(sign)) signs.push(sign);
    }
  }
  return signs;
}
