import { type Language, LANGUAGES } from "@/lib/contracts/language";
import { GOODS } from "./goods";
import { familyOf, type Interest } from "./interests";
import type { Cue } from "./reading/cues";
import { lexiconOf } from "./reading/lexicon";
import { hasCue } from "./reading/mentions";
import { titleLanguage } from "./reading/read-product";
import { governorOf, type Noun, readTitle, type Title } from "./reading/read-title";
import { parseRow, type Phrases, type Row } from "./row";
import { SUBSTANCES } from "./substances";
import { COLOURS, QUALITIES, UMBRELLAS } from "./substances/materials";
import { PhraseTable } from "./text/phrase-table";
import { PAUSE } from "./text/terms";
import { type Thing, THINGS } from "./things";

/** What a shopper means by a few words about a product, such as an idea or something to avoid. */
export interface Concept {
  /** The ways in which the catalog may spell it, as terms. The first is the shopper's own. */
  spellings: string[][];
  /** How many of them, from the first, are sure. The rest take the words for another language's: "rock" for a German skirt. */
  sureSpellings: number;
  /** Whether the words are the name of a substance, rather than of one source of it. */
  isSubstance: boolean;
  /** The substances, goods or thing that the words name as a whole. */
  traits: string[];
  /** For a kind of product: what it is and whom it is for, which need no translating. */
  thing: Thing | undefined;
  interests: Interest[];
  /** The substances that it must hold to be of that kind: fragrance, for "scented candles". */
  qualities: string[];
  /** Whether the words end in a known kind of product, unlike "Catan" or "chess". */
  isProduct: boolean;
  isAllergy: boolean;
}

interface Meaning {
  traits: string[];
  synonyms?: Phrases;
  isSubstance?: true;
}

const NO_MEANING: Cue[] = ["vague", "allergy", "denyNext", "denyLast", "for", "with", "by", "and"];
/** Someone who avoids one nut or one shellfish is likely allergic. Someone who avoids cheese may only dislike it. */
const AVOIDED_AS_A_WHOLE = ["nuts", "seafood"];
const tables = new Map<Language, PhraseTable<Meaning>>();

function meaningsIn(language: Language): PhraseTable<Meaning> {
  const known = tables.get(language);
  if (known) return known;
  const table = new PhraseTable<Meaning>();
  const add = (phrases: Phrases, meaning: Meaning): void => {
    for (const phrase of phrases[language]) table.add(lexiconOf(language).phraseTerms(phrase), meaning);
  };
  const addNames = (row: Row | undefined, ...traits: string[]): void =>
    row ? add(parseRow(row), { traits }) : undefined;

  for (const { id, names, hints } of SUBSTANCES) {
    add(parseRow(names), { traits: [id], isSubstance: true });
    if (AVOIDED_AS_A_WHOLE.includes(id)) addNames(hints, id);
  }
  for (const { id, names } of GOODS) addNames(names, id);
  for (const { ids, names } of UMBRELLAS) addNames(names, ...ids);
  for (const { id, phrases, translated } of THINGS) if (translated) add(phrases, { traits: [id], synonyms: phrases });
  for (const synonyms of [...QUALITIES, ...COLOURS].map(parseRow)) add(synonyms, { traits: [], synonyms });
  tables.set(language, table);
  return table;
}

/** The words may be in the shopper's language, the catalog's or English, since a model may or may not translate them. */
export function understand(text: string, shopper: Language, catalog: Language): Concept {
  const languages = [...new Set([titleLanguage(text, shopper), catalog, "en" as const])];
  const readings = languages.map((language) => read(text, language));
  const hasMeaning = ({ meanings }: Reading): boolean => meanings.length > 0;
  const sure = readings.find(hasMeaning) ?? readings.find(({ title }) => title.head);
  const known = sure ?? LANGUAGES.map((language) => read(text, language)).find(hasMeaning);
  const meanings = known?.meanings ?? [];

  const own = [read(text, catalog), ...readings].map(({ words }) => words);
  const synonyms = meanings.flatMap((meaning) => meaning.synonyms?.[catalog] ?? []).map(lexiconOf(catalog).phraseTerms);
  const spellings = distinct([...own, ...synonyms]);
  const inPassing = meanings.length > 0 ? [] : readings.flatMap(({ title }) => substancesIn(title));
  const qualities = inPassing.flatMap(({ id, isQuality }) => (isQuality ? id : []));
  const head = known?.title.head;
  const isWholeKind = head !== undefined && head.end - head.start === known?.title.terms.length;
  return {
    spellings,
    sureSpellings: sure ? spellings.length : distinct(own).length,
    isSubstance: meanings.some(({ isSubstance }) => isSubstance),
    traits: [
      ...new Set([
        ...meanings.flatMap(({ traits }) => traits),
        ...inPassing.flatMap(({ id, isQuality }) => (isQuality ? [] : id)),
      ]),
    ],
    thing: (isWholeKind || qualities.length > 0) && head?.thing?.translated ? head.thing : undefined,
    interests: isWholeKind ? head.entry.kinds.map(({ interest }) => interest) : [],
    qualities,
    isProduct: head !== undefined && !isTitleOfGame(head),
    isAllergy: readings.some(({ title }) => hasCue(title, "allergy")),
  };
}

function distinct(spellings: string[][]): string[][] {
  return [...new Map(spellings.filter((words) => words.length > 0).map((words) => [words.join(" "), words])).values()];
}

/** "Real leather" is about leather. In "leather shoes" it is only a quality of the shoes, which an allergen never is. */
function substancesIn(title: Title): { id: string; isQuality: boolean }[] {
  return title.mentions.flatMap(({ entry, start, end }) =>
    entry.substances.flatMap(({ substance: { id, allergen }, as }) => {
      const isQuality = !allergen && governorOf(title, start, end) !== undefined;
      return as === "names" || (as === "signs" && isQuality) ? { id, isQuality } : [];
    }),
  );
}

function isTitleOfGame({ thing, entry, start, end }: Noun): boolean {
  return !thing && end - start === 1 && entry.kinds.some(({ interest }) => familyOf(interest) === "games");
}

interface Reading {
  title: Title;
  /** Without the words that say nothing, like those around the nuts of "anything with nuts". */
  words: string[];
  meanings: readonly Meaning[];
}

function read(text: string, language: Language): Reading {
  const title = readTitle(text, language);
  const isEmpty = (at: number): boolean => {
    const here = title.mentions.filter(({ start, end }) => start <= at && at < end);
    const longest = here.toSorted((a, b) => b.end - b.start - (a.end - a.start))[0];
    const isKnownKind = longest?.entry.isNoun;
    return (
      longest !== undefined &&
      !isKnownKind &&
      here.some(({ entry }) => entry.cues.some((cue) => NO_MEANING.includes(cue)))
    );
  };
  const all = title.terms.filter((term) => term !== PAUSE);
  const words = title.terms.filter((term, at) => term !== PAUSE && !isEmpty(at));
  const whole = meaningsIn(language).get(all);
  return { title, words, meanings: whole.length > 0 ? whole : meaningsIn(language).get(words) };
}
