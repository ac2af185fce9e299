import type { Relationship } from "@/lib/taxonomy/resolve";
import { isAny, type MarkedText, type MarkOf, nearest } from "./marks";

export interface Person {
  relationship?: Relationship;
  gender?: "female" | "male";
}

type Mention = MarkOf<"relationship"> & { at: number };

const BETWEEN_FOR_AND_PERSON = [
  "filler",
  "number",
  "yearsOld",
  "years",
  "months",
  "to",
  "interest",
  "likes",
  "word",
  "habit",
] as const;

/** The two people of "my brother's wife" or "la femme de mon frère": the one meant comes first. */
function possession(text: MarkedText, first: Mention, second: Mention | undefined): [Mention, Mention] | undefined {
  const between = text.marks.slice(first.at + 1, second?.at);
  if (!second || !between.every((mark) => isAny(mark, "link", "filler"))) return undefined;
  const link = between.find((mark) => mark.is === "link");
  if (!link) return text.language === "ru" || text.language === "de" ? [first, second] : undefined;
  return text.language === "ja" || text.tokens[link.start]?.key === "s" ? [second, first] : [first, second];
}

function isAddressed({ marks, language }: MarkedText, { at }: Mention): boolean {
  return isAny(marks[language === "ja" ? at + 1 : nearest(marks, at, -1, ...BETWEEN_FOR_AND_PERSON)], "for");
}

function pronounGender({ marks }: MarkedText): Person["gender"] {
  const [she, he] = (["she", "he"] as const).map((pronoun) => marks.some((mark) => mark.is === pronoun));
  if (she === he) return undefined;
  return she ? "female" : "male";
}

/** Who the gift is for: the person after "for", else the first one named. */
export function readPerson(text: MarkedText, ageKnown: boolean): Person {
  const mentions = text.marks.flatMap((mark, at) => (mark.is === "relationship" ? { ...mark, at } : []));
  const named =
    mentions.find((mention) => isAddressed(text, mention)) ??
    mentions.find(({ relationship }) => relationship.closeness) ??
    mentions[0];
  if (!named) return { gender: pronounGender(text) };

  // Of "teenage daughter" the first word matters more, until an age says the same.
  const pair = mentions.filter(({ at }) => Math.abs(at - named.at) <= 1).map(({ relationship }) => relationship);
  const [child, relative] = [pair.find((one) => one.child), pair.find((one) => one.younger)];
  if (child && relative) return { relationship: ageKnown ? relative : child, gender: relative.gender };

  const place = mentions.indexOf(named);
  const [meant = named, owner] = possession(text, named, mentions[place + 1]) ?? [];
  const { relationship } = meant;
  const gender =
    relationship.gender ??
    mentions.find((other) => !other.relationship.closeness)?.relationship.gender ??
    pronounGender(text);
  // Someone else's wife is not the shopper's partner, and must not get a partner's gifts.
  const previous = mentions[place - 1];
  const belongsToAnother = owner ?? (previous && possession(text, previous, named)?.[0] === named);
  return belongsToAnother && relationship.closeness === "partner" ? { gender } : { relationship, gender };
}
