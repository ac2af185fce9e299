import type { Interest } from "../interests";
import { isDenied, isInside, type Mention, type Scan } from "../reading/mentions";
import type { Listing } from "../reading/read-product";
import { chunkAt, governorOf, type Noun, type Title, type Zone } from "../reading/read-title";
import { FOOD, isEdible, type Nature } from "./nature";
import type { Basis, InterestMatch } from "./types";

/** A weaker match is a coincidence of words. */
export const RELEVANCE_FLOOR = 0.36;

const IN_ZONE: Record<Zone, number> = { main: 1, tail: 0.72, with: 0.55, for: 0.62 };
const WEIGHT = {
  phrase: 0.82,
  word: 0.74,
  topic: 0.7,
  label: 0.5,
  name: 0.26,
  category: 0.72,
  tag: 0.6,
  description: 0.16,
};
/** Each further sign in the same field adds this share of its own weight. */
const FURTHER_SIGN = 0.35;
const USUAL_TAG_COUNT = 8;

interface Sign {
  interest: Interest;
  weight: number;
  basis: Basis;
  phrase: string;
}

/** Agreement between signs is safer than any one of them, so every field adds to the others. */
export function findInterests(listing: Listing, nature: Nature): InterestMatch[] {
  const { title, categories, tags, description } = listing;
  // The shop files its sofas under "Garden" too.
  const trust = nature.form === "furnishing" ? 0.55 : 1;
  const tagTrust = Math.min(1, Math.sqrt(USUAL_TAG_COUNT / tags.length));
  const fields = [
    titleSigns(title),
    categories.flatMap((step, at) => labelSigns(step, "category", trust * (at === categories.length - 1 ? 1 : 0.7))),
    tags.flatMap((tag) => labelSigns(tag, "tag", trust * tagTrust)),
    descriptionSigns(description, title.head === undefined),
  ];
  const vetoed = new Set([title, ...categories].flatMap(({ mentions }) => mentions.flatMap(({ entry }) => entry.not)));

  const matches: InterestMatch[] = [];
  for (const interest of new Set(fields.flat().map((sign) => sign.interest))) {
    const signs = fields.map((field) => distinct(field.filter((sign) => sign.interest === interest)));
    const doubt = signs.flatMap((field) => field.map(({ weight }, at) => 1 - weight * (at > 0 ? FURTHER_SIGN : 1)));
    const score = (1 - doubt.reduce((all, each) => all * each, 1)) * (vetoed.has(interest) ? 0.3 : 1);
    const best = mostTelling(signs.flatMap((field) => field[0] ?? []));
    if (!best || score < RELEVANCE_FLOOR) continue;
    matches.push({
      id: interest.id,
      score: Math.round(score * 100) / 100,
      basis: best.basis,
      phrase: { [title.language]: best.phrase },
    });
  }
  return matches.sort((a, b) => b.score - a.score);
}

/** The strongest few, each phrase once. */
function distinct(signs: Sign[]): Sign[] {
  const sorted = signs.sort((a, b) => b.weight - a.weight);
  return sorted.filter((sign, at) => sorted.findIndex(({ phrase }) => phrase === sign.phrase) === at).slice(0, 3);
}

/** What a reason should name: the title's own words where they are enough, else the strongest sign. */
function mostTelling(signs: Sign[]): Sign | undefined {
  return signs.find(({ weight }) => weight >= RELEVANCE_FLOOR) ?? signs.sort((a, b) => b.weight - a.weight)[0];
}

/** Each interest that a mention speaks for, with the weight that it has by itself. */
function meanings(mention: Mention, { mentions, denied }: Scan): Omit<Sign, "basis">[] {
  const { entry, start, end } = mention;
  if (entry.kinds.length + entry.names.length === 0 || isDenied(mention, { denied })) return [];
  const kindWeight = !entry.isNoun ? WEIGHT.topic : end - start > 1 ? WEIGHT.phrase : WEIGHT.word;
  const longer = mentions.filter(
    (other) => isInside(mention, other) && (other.entry.isNoun || other.entry.names.length > 0),
  );
  return [
    ...entry.kinds.map(({ interest, phrase, rank }) => ({ interest, phrase, weight: kindWeight * (1 - 0.12 * rank) })),
    ...entry.names.flatMap(({ interest, phrase, isLabel }) =>
      entry.kinds.some((kind) => kind.interest === interest)
        ? []
        : { interest, phrase, weight: isLabel && entry.thing ? WEIGHT.word : isLabel || end - start > 1 ? WEIGHT.label : WEIGHT.name },
    ),
  ].flatMap((meaning) => {
    // The "guitar" of "guitar pick" has been counted with it; the "bike" of "exercise bike" is another interest's.
    if (longer.some((other) => serves(other, meaning.interest))) return [];
    return longer.length > 0 ? { ...meaning, weight: meaning.weight * 0.5 } : meaning;
  });
}

function serves({ entry }: Mention, interest: Interest): boolean {
  return entry.kinds.some((kind) => kind.interest === interest);
}

function titleSigns(title: Title): Sign[] {
  return title.mentions.flatMap((mention) =>
    meanings(mention, title).map(({ interest, phrase, weight }) => {
      const zone = chunkAt(title, mention.start)?.zone ?? "tail";
      const isNoun = mention.entry.isNoun && serves(mention, interest);
      const owner =
        (isNoun && zone === "main" ? undefined : title.head) ?? governorOf(title, mention.start, mention.end);
      const isOwn = !owner || serves(owner, interest) || (owner.start < mention.end && mention.start < owner.end);
      const basis = isNoun && zone === "main" && isOwn ? "kind" : "theme";
      const carried = isOwn ? 1 : themeOf(owner, interest, mention.entry.isNoun);
      return { interest, phrase, basis, weight: weight * IN_ZONE[zone] * carried };
    }),
  );
}

/** How much of an interest is left in a product that is only named after it. */
function themeOf({ thing, entry }: Noun, interest: Interest, namesProduct: boolean): number {
  if (thing?.goods.form === "toy" && interest.audience === "children") return 1;
  if (thing?.goods.form === FOOD && isEdible(interest)) return 0.9;
  const theme = thing?.goods.theme ?? 0.6;
  const isAnothers = entry.kinds.length > 0 && !entry.thing;
  // A topic is meant to be carried by other things, so it loses less than the name of a product does.
  return (namesProduct || theme < 0.5 ? theme : Math.min(1, theme * 1.3)) * (isAnothers ? 0.9 : 1);
}

/** A type or tag speaks most clearly when it is nothing but the interest's name or kind. */
function labelSigns(label: Title, basis: "category" | "tag", trust: number): Sign[] {
  return label.mentions.flatMap((mention) => {
    const chunk = chunkAt(label, mention.start);
    const isWhole = mention.end - mention.start === label.terms.length;
    const isListed = chunk?.start === mention.start && chunk.end === mention.end;
    return meanings(mention, label).map(({ interest, phrase, weight }) => {
      const clarity = isWhole ? Math.max(0.8, weight / WEIGHT.phrase) : weight * (isListed ? 1.1 : 0.9);
      return { interest, phrase, basis, weight: WEIGHT[basis] * trust * clarity };
    });
  });
}

/** Descriptions mention everything, so they only support a match, unless the title does not say what the product is. */
function descriptionSigns(description: Scan, titleIsSilent: boolean): Sign[] {
  const first = titleIsSilent ? description.mentions.find(({ entry }) => entry.isNoun) : undefined;
  return description.mentions.flatMap((mention) =>
    meanings(mention, description).map(({ interest, phrase, weight }) => ({
      interest,
      phrase,
      basis: "description" as const,
      weight:
        weight * (mention.start === first?.start && mention.entry.isNoun ? 0.6 : WEIGHT.description / WEIGHT.label),
    })),
  );
}
