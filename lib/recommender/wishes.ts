import { GENERAL } from "@/lib/taxonomy/interests";
import { guidedPhrases, interestsMeant } from "./guides";
import type { GiftRequest } from "./request";

/** Each type of wish, and what it weighs beside the others. */
export const WEIGHTS = {
  query: 2,
  similar: 1,
  interest: 1,
  idea: 1,
  style: 0.7,
  kind: 0.5,
  mustHave: 0.5,
  occasion: 0.4,
  general: 0.3,
  recipient: 0.25,
  /** What an idea is, apart from its theme: any necklace, for "moon necklace". */
  form: 0.2,
  /** A guide's gifts lead by their place, so they need next to no weight. */
  guide: 0.01,
};

export type WishType = keyof typeof WEIGHTS;

/** One thing that the shopper hopes for. */
export interface Wish {
  type: WishType;
  /** As the caller wrote it. */
  text: string;
}

export interface Wishes<Each extends Wish = Wish> {
  /** A card has to meet one of these. */
  leading: Each[];
  /** These only decide between such cards. */
  supporting: Each[];
}

export function readWishes(request: GiftRequest): Wishes {
  const { giftId, query, ideas, style, kinds, mustHave, occasion, recipient } = request.input;
  const segments = (request.input.segments ?? []).flatMap((segment) => interestsMeant(request, segment));
  const guided = wishes("guide", guidedPhrases(request));
  const interests = segments.filter((segment) => segment.toLowerCase() !== GENERAL);
  const circumstances = [...wishes("occasion", [occasion]), ...wishes("recipient", [recipient?.relationship])];
  if (giftId) return { leading: wishes("similar", [giftId]), supporting: [] };

  const named = [
    ...wishes("query", [query]),
    ...wishes("interest", interests),
    ...wishes("idea", ideas),
    // Where no interest is named, the ideas are examples, and other gifts of their kinds will do.
    ...wishes("form", interests.length === 0 ? ideas : []),
    ...wishes("style", style),
    ...wishes("kind", kinds),
    ...wishes("mustHave", mustHave),
  ];
  return named.length > 0 && interests.length === segments.length
    ? { leading: [...named, ...guided], supporting: circumstances }
    : { leading: [...named, ...circumstances, ...safeWishes(request), ...guided], supporting: [] };
}

/** What merely suits anyone does not suit a funeral. */
export function safeWishes({ occasion }: GiftRequest): Wish[] {
  return occasion?.solemn ? [] : wishes("general", [GENERAL]);
}

/** Whether it says something of the gift, and not only of the circumstances. */
export function isNamed({ type }: Wish): boolean {
  return type !== "guide" && type !== "general" && type !== "occasion" && type !== "recipient";
}

function wishes(type: WishType, texts: (string | undefined)[] = []): Wish[] {
  return [...new Set(texts)].flatMap((text) => (text ? { type, text } : []));
}

/** `adjustable|resizable` gives two words for one thing. */
export function alternatives(text: string): string[] {
  return text.split("|").flatMap((each) => each.trim() || []);
}
