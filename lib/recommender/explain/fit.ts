import { clip } from "@/lib/contracts/text";

/** The longest title and `about`, tried in turn. */
const LENGTHS = [
  [120, 160],
  [90, 120],
  [60, 80],
  [45, 40],
  [36, 0],
] as const;

export function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** Cards are sent twice, as data and as text, which has no pictures or field names. */
export function bytesAsSent(cards: object[]): number {
  return bytesOf([cards, cards.map((card) => Object.values({ ...card, image: null }))]);
}

/** Shortens titles and quotes until the cards fit. */
export function fitted<Card extends { title: string; about: string }>(cards: Card[], mostBytes: number): Card[] {
  let fitting = cards;
  for (const [title, about] of LENGTHS) {
    fitting = cards.map((card) => ({
      ...card,
      title: clip(card.title, title),
      about: about > 0 ? clip(card.about, about) : "",
    }));
    if (bytesAsSent(fitting) <= mostBytes) break;
  }
  return fitting;
}
