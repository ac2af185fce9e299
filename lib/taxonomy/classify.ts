import { createHash } from "node:crypto";
import { type Language, LANGUAGES } from "@/lib/contracts/language";
import type { Cut, Product } from "@/lib/contracts/product";
import { findAges } from "./classification/ages";
import { findAudience } from "./classification/audience";
import { findCut } from "./classification/cut";
import { findDedications } from "./classification/dedications";
import { findInterests } from "./classification/interests";
import { findNature, FOOD, isEdible, type Nature } from "./classification/nature";
import { findSubstances, sightings } from "./classification/substances";
import type { Classification, InterestMatch } from "./classification/types";
import { GOODS } from "./goods";
import { interestById, INTERESTS } from "./interests";
import { CUES } from "./reading/cues";
import { lexiconOf } from "./reading/lexicon";
import { hasCue } from "./reading/mentions";
import { OCCASIONS } from "./occasions";
import { RELATIONSHIPS } from "./relationships";
import { type Listing, readProduct, titleLanguage } from "./reading/read-product";
import { chunkAt, HEAD_COMES_LAST, type Title } from "./reading/read-title";
import { SUBSTANCES } from "./substances";
import type { Thing } from "./things";

export type { Classification } from "./classification/types";

/** Raise it when a change to the code, rather than to the data, classifies products differently. */
const METHOD = 6;

/** Stored classifications of another version are redone. */
export const TAXONOMY_VERSION: string = createHash("sha256")
  .update(JSON.stringify([METHOD, INTERESTS, GOODS, SUBSTANCES, CUES, OCCASIONS, RELATIONSHIPS]))
  .digest("hex")
  .slice(0, 16);

const MOST_INTERESTS = 8;

interface Reading {
  listing: Listing;
  nature: Nature;
  interests: InterestMatch[];
}

/** What a product is, whom it suits and what it holds, from its title, type, tags and description. */
export function classifyProduct(product: Product, language: Language): Classification {
  const own = read(product, titleLanguage(product.title, language));
  // Shops everywhere name products in English, but its words are trusted only where the shop's own language fails.
  const english = own.listing.title.language === "en" ? undefined : read(product, "en");
  const { listing, nature } = english && !own.nature.form && english.nature.form ? english : own;
  const interests = withTranslations(own.interests.length > 0 ? own.interests : (english?.interests ?? []), product);

  const stated = findAges([product.title, ...product.tags, product.description].join("\n"));
  const ages = { ...stated, minAge: product.minAge ?? stated.minAge };
  return {
    interests,
    thing: nature.thing?.id ?? null,
    isCalledThing: isCalled(listing.title, nature.thing),
    traits: [...findTraits(nature, own.listing, english?.listing), ...barware(nature, interests[0])],
    isGift: nature.isGift,
    ...findDedications(listing),
    audience: findAudience(listing, nature, ages, interests[0]),
    ...ages,
    cut: product.gender ?? cutOf(product, nature),
  };
}

function read(product: Product, language: Language): Reading {
  const listing = readProduct(product, language);
  const nature = findNature(listing, product.allergens);
  return { listing, nature, interests: findInterests(listing, nature).slice(0, MOST_INTERESTS) };
}

/** Lets a reason name what matched in the shopper's language, where the shop has translated the title. */
function withTranslations(interests: InterestMatch[], product: Product): InterestMatch[] {
  for (const language of LANGUAGES) {
    const title = product.translations[language]?.title;
    if (!title) continue;
    const translated = read({ ...product, title, category: null, tags: [], description: "" }, language).interests;
    for (const { id, basis, phrase } of interests) {
      phrase[language] ??= translated.find((match) => match.id === id && match.basis === basis)?.phrase[language];
    }
  }
  return interests;
}

function findTraits({ form, contents }: Nature, own: Listing, english: Listing | undefined): string[] {
  const traits = new Set(contents.flatMap(({ id, goods }) => [id, goods.id]));
  if (form === FOOD) traits.add(FOOD);
  if (own.tags.some((tag) => hasCue(tag, "popular"))) traits.add("popular");
  for (const { id } of findSubstances(own, { form, contents })) traits.add(id);
  // "Gin sans alcool" has been understood already, and English would see only the gin.
  const understood = own.title.mentions.flatMap(({ entry }) => entry.substances.map(({ substance }) => substance));
  for (const { substance } of english ? sightings(english.title, form) : []) {
    if (!understood.includes(substance)) traits.add(substance.id);
  }
  return [...traits];
}

/** A decanter is about alcohol, though no word says so. A drink speaks for itself, since it may have none. */
function barware({ form }: Nature, best: InterestMatch | undefined): string[] {
  const interest = best?.basis === "kind" && form !== FOOD ? interestById(best.id) : undefined;
  return interest?.audience === "adults" && isEdible(interest) ? ["alcohol"] : [];
}

/** Whether the title's main part ends in the thing's first name, or begins with it, as the language has it. */
function isCalled(title: Title, thing: Thing | undefined): boolean {
  const { head, terms, language } = title;
  const name = thing?.translated ? thing.phrases[language][0] : undefined;
  if (!head || !name) return false;
  const rest = terms.slice(head.end, chunkAt(title, head.start)?.end);
  const isLast = rest.every((term) => lexiconOf(language).entry([term])?.cues.includes("vague"));
  const said = ` ${terms.slice(head.start, head.end).join(" ")} `;
  return (
    (isLast || !HEAD_COMES_LAST[language]) && said.includes(` ${lexiconOf(language).phraseTerms(name).join(" ")} `)
  );
}

function cutOf({ title, category, tags }: Product, { form, thing }: Nature): Cut | null {
  const isWorn = form === "wear" || form === "care";
  const cut = findCut(title, isWorn) ?? findCut([category, ...(isWorn ? tags : [])].join(", "), isWorn);
  if (cut === undefined) return thing?.goods.id === "womenswear" || thing?.id === "lingerie" ? "female" : null;
  return cut === "unisex" ? null : cut;
}
