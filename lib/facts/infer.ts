import { createHash } from "node:crypto";
import { LANGUAGES } from "@/lib/contracts/language";
import { GOODS } from "@/lib/taxonomy/goods";
import { SUBSTANCES } from "@/lib/taxonomy/substances";
import { wordsAt } from "@/lib/taxonomy/text/tokens";
import { wordsOf } from "@/lib/taxonomy/vocabulary";
import { findAges, findAudience, findCut, findDedications } from "./audience";
import { findContents } from "./contents";
import { findDoubts } from "./doubts";
import type { Inference } from "./facts";
import { type ListedText, type Listing, readRow } from "./listing";
import { findNature, type Nature } from "./nature";
import { hasCue, isCue } from "./read-text";

/** Raise it when a change to the code, rather than to the words, infers something else. */
const METHOD = 11;

const ROMANTIC = ["anniversary", "valentines_day"];

/** Stored inferences of another version are made again. */
export const INFERENCE_VERSION: string = createHash("sha256")
  .update(JSON.stringify([METHOD, GOODS, SUBSTANCES, LANGUAGES.map(wordsOf)]))
  .digest("hex")
  .slice(0, 16);

/** What a product is, what it holds and whom it is for, from its title, category, tags and description. */
export function inferFacts(product: ListedText, catalogLanguage: string): Inference {
  const listing = readRow(product, catalogLanguage);
  const nature = findNature(listing);
  const contents = findContents(listing, nature);
  const ages = findAges(listing);
  const things = [nature.noun ?? [], contents.nouns].flat().flatMap(({ group, kind }) => [group, kind ?? group]);
  const madeFor = findDedications(listing, nature);
  const isRomantic =
    madeFor.people.includes("partner") ||
    (madeFor.occasions.length > 0 && madeFor.occasions.every((id) => ROMANTIC.includes(id)));
  return {
    kind: nature.noun?.kind ?? null,
    group: nature.noun?.group ?? null,
    form: nature.form ?? null,
    contains: [...new Set([...contents.substances, ...things, ...(isRomantic ? ["intimate"] : [])])].sort(),
    mayContain: findDoubts(listing, nature, contents),
    isSlight: nature.isSlight,
    freeOf: contents.freeOf,
    supply: supplyWords(listing, nature),
    audience: findAudience(listing, nature, ages),
    ...ages,
    cut: findCut(listing, nature),
    madeFor,
    isPopular: listing.tags.some((tag) => hasCue(tag, "popular")),
  };
}

/** A refill is no gift, but a pen with one is. */
function supplyWords({ title }: Listing, { form }: Nature): string | null {
  const extras = title.parts.filter(({ role }) => role === "with");
  const cue = title.mentions.find(
    (each) => isCue(each, "part") && !extras.some(({ start, end }) => each.start >= start && each.end <= end),
  );
  const words = cue ?? (form === "supply" && title.head?.group === "supplies" ? title.head : undefined);
  return words ? wordsAt(title, words).toLowerCase() : null;
}
