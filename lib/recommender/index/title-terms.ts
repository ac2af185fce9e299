import { isInside } from "@/lib/taxonomy/reading/mentions";
import { governorOf, type Title, type Zone } from "@/lib/taxonomy/reading/read-title";
import { PAUSE } from "@/lib/taxonomy/text/terms";

/** What a word of a title merely describes: nothing, as with the "mat" of "yoga mat", or a noun of some form. */
export const DESCRIBES = { nothing: 0, product: 1, accessory: 2, furnishing: 3 } as const;
export const ZONES: readonly Zone[] = ["main", "with", "for", "tail"];

/** A title word is stored as `term << ROLE_BITS | zone << 2 | describes`. */
export const ROLE_BITS = 4;
export const ROLE_MASK = (1 << ROLE_BITS) - 1;

const UNITS = new Set("cm mm m in inch ft oz ml cl l g kg lb pack pk count ct x size".split(" "));
const SIZES = new Set("xs xl xxl m l small medium large mini size pack".split(" "));

export function roleOf(zone: Zone, describes: number): number {
  return (ZONES.indexOf(zone) << 2) | describes;
}

/** Each word that a title affirms, with its role. */
export function titleWords(title: Title): [term: string, role: number][] {
  const words: [string, number][] = [];
  for (const { start, end, zone, nouns } of title.chunks) {
    for (let at = start; at < end; at++) {
      if (title.denied.has(at)) continue;
      const governor = nouns.length > 0 ? governorOf(title, at, at + 1) : undefined;
      const form = governor?.thing?.goods.form;
      const describes = form === "accessory" || form === "furnishing" ? form : governor ? "product" : "nothing";
      words.push([title.terms[at] as string, roleOf(zone, DESCRIBES[describes])]);
    }
  }
  return words;
}

/** The same number for titles that differ only in colour, size or the order of their words. */
export function familyOf({ terms, mentions }: Title): number {
  // Green tea is not black tea in another colour.
  const colours = mentions.filter(
    (mention) => mention.entry.isColour && !mentions.some((other) => isInside(mention, other)),
  );
  const isColour = (at: number): boolean => colours.some(({ start, end }) => start <= at && at < end);
  const isSize = (term: string, at: number): boolean =>
    SIZES.has(term) || UNITS.has(term) || (/^\d/.test(term) && UNITS.has(terms[at + 1] ?? ""));
  let family = 0;
  for (const term of new Set(terms.filter((term, at) => term !== PAUSE && !isColour(at) && !isSize(term, at)))) {
    family = (family + hash(term)) | 0;
  }
  return family;
}

/** FNV-1a, with a last mixing step so that sums of hashes rarely meet. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  value = Math.imul(value ^ (value >>> 15), 0x85ebca6b);
  return (value ^ (value >>> 13)) >>> 0;
}
