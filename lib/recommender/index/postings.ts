import { Column } from "./columns";
import { GiftSet } from "./gift-set";
import { type Matches, Tally } from "./matches";
import { Vocabulary } from "./vocabulary";

/** `aside` is what a title says the product is for, and `lead` the first sentence of its description. */
export const FIELDS = ["title", "aside", "category", "tag", "option", "lead", "description", "note"] as const;
export type Field = (typeof FIELDS)[number];
export type FieldWeights = Partial<Record<Field, number>>;

const TITLE_SORTS = ["telling", "bare", "model"] as const;
export type TitleSort = (typeof TITLE_SORTS)[number];

/** One way to write a word: terms that stand together, the one that the others describe first. */
export interface Spelling {
  terms: string[];
  /** From 0 to 1: how surely it means the word. */
  weight: number;
}

export interface Word {
  spellings: Spelling[];
  /** How much it counts beside the other words, apart from its rarity. */
  weight: number;
}

export interface Query {
  /** The word that the others describe comes first. */
  words: Word[];
  fields: FieldWeights;
  /** What the first word is worth where it only describes another thing, like the mat of a "yoga mat bag". */
  asModifier?: number;
  /** Whether a gift has to hold all the words, close together. Otherwise it is scored by the share that it holds. */
  whole?: boolean;
  /** Whether the products' translations count. The "chateau" of a wine lover is no castle in a French title. */
  inTranslations: boolean;
  /** Gifts that do not count, unless the words are the caller's own and stand in the title. */
  except?: GiftSet;
}

export interface Standing {
  /** The first word has to be the name of what the gift is. */
  namesIt?: boolean;
  /** Where the other words have to stand. Otherwise any order will do. */
  side?: "before" | "after";
}

// An occurrence is one number, so that a term's are in order of gift and take four bytes each.
const [POSITION_SHIFT, FIELD_SHIFT, GIFT_SHIFT, POSITIONS] = [2, 9, 12, 128];
export const MOST_GIFTS = 2 ** (32 - GIFT_SHIFT);
const [NAMES_IT, TRANSLATED] = [1, 2];
const [TITLE, LEAD, DESCRIPTION] = [FIELDS.indexOf("title"), FIELDS.indexOf("lead"), FIELDS.indexOf("description")];

/** BM25's k1, and the share of a field's weight that depends on its length. */
const [SATURATION, BY_LENGTH] = [1.2, 0.5];
const LEAST_RARITY = 0.25;
const [GROWTH_BYTES, MOST_PENDING_BYTES] = [2 ** 18, 2 ** 30];
const NOTHING = new Uint32Array();

/** An inverted index: for each term, where it stands. */
export class Postings {
  readonly vocabulary = new Vocabulary();
  /** Pairs of a term and its occurrence, in the order in which they came. */
  private readonly pending = pendingPairs();
  private pendingLength = 0;
  private occurrences = NOTHING;
  private firstOccurrence = NOTHING;
  /** For each gift, the lengths of its title and description, which `finish` turns into weights. */
  private readonly lengths = { title: new Column(Float32Array), description: new Column(Float32Array) };
  private readonly titleSorts = new Column(Uint8Array);
  private tallies: Record<"frequency" | "score" | "held", Tally> | undefined;
  private size = 0;

  /** Adds a term of the next gift. `namesIt` marks a word that says what the product is. */
  add(term: string, field: Field, position: number, namesIt: boolean, isTranslated: boolean): number {
    const number = this.vocabulary.add(term);
    if (this.pendingLength === this.pending.length) this.pending.buffer.resize(this.pending.byteLength + GROWTH_BYTES);
    this.pending[this.pendingLength++] = number;
    this.pending[this.pendingLength++] =
      (this.size << GIFT_SHIFT) |
      (FIELDS.indexOf(field) << FIELD_SHIFT) |
      ((position % POSITIONS) << POSITION_SHIFT) |
      (namesIt ? NAMES_IT : 0) |
      (isTranslated ? TRANSLATED : 0);
    return number;
  }

  endGift(titleLength: number, descriptionLength: number, title: TitleSort): void {
    if (++this.size > MOST_GIFTS) throw new Error(`An index holds at most ${MOST_GIFTS} gifts.`);
    this.titleSorts.push(TITLE_SORTS.indexOf(title));
    this.lengths.title.push(titleLength);
    this.lengths.description.push(descriptionLength);
  }

  async finish(letOthersRun: () => Promise<void>): Promise<void> {
    const first = (this.firstOccurrence = new Uint32Array(this.vocabulary.size + 1));
    const { pending, pendingLength } = this;
    for (let at = 0; at < pendingLength; at += 2) (first[(pending[at] as number) + 1] as number)++;
    first.forEach((count, term) => (first[term] = count + (first[term - 1] ?? 0)));
    const [next, all] = [first.slice(), (this.occurrences = new Uint32Array(first.at(-1) ?? 0))];
    for (let at = 0; at < pendingLength; at += 2) {
      all[(next[pending[at] as number] as number)++] = pending[at + 1] as number;
      if (at % GROWTH_BYTES === 0) await letOthersRun();
    }
    pending.buffer.resize(0);
    for (let term = 0; term < this.vocabulary.size; term++) {
      all.subarray(first[term], first[term + 1]).sort();
      if (term % 1000 === 0) await letOthersRun();
    }
    for (const [field, column] of Object.entries(this.lengths)) {
      // A word in passing is no surer for standing in a short description.
      const most = field === "title" ? Infinity : 1;
      const lengths = column.slice();
      const written = lengths.filter((length) => length > 0);
      const mean = written.reduce((sum, length) => sum + length, 0) / written.length || 1;
      lengths.forEach(
        (length, gift) => (lengths[gift] = Math.min(most, 1 / (1 - BY_LENGTH + (BY_LENGTH * length) / mean))),
      );
    }
  }

  /** How often the catalog uses a term. */
  countOf(term: string): number {
    return this.of(term).length;
  }

  /** BM25 by field, as a share of what a gift would score that had every word in full. Scores under `least` are left out. */
  search(query: Query, least: number): Matches {
    const { words, whole } = query;
    this.tallies ??= { frequency: new Tally(this.size), score: new Tally(this.size), held: new Tally(this.size) };
    const { frequency, score, held } = this.tallies;
    const spelled = words.map(({ spellings }) =>
      spellings.map(({ terms }) => this.together(terms.map((term) => this.of(term)))),
    );
    if (whole && words.length > 1) {
      this.weigh(this.together(spelled.map(merged)), query, query.asModifier, 1);
      return frequency.toMatches((_, figure) => atLeast(least, saturated(figure)));
    }

    let ideal = 0;
    words.forEach(({ spellings, weight }, word) => {
      spellings.forEach((each, spelling) =>
        this.weigh(spelled[word]?.[spelling] ?? NOTHING, query, word === 0 ? query.asModifier : 1, each.weight),
      );
      // A word that every description has in passing may still be rare in titles.
      let holders = 0;
      for (let at = 0; at < frequency.size; at++) holders += saturated(frequency.of(frequency.giftAt(at)));
      const rarity = weight * Math.max(LEAST_RARITY, Math.log((this.size + 1) / (holders + 1)));
      ideal += rarity;
      for (let at = 0; at < frequency.size; at++) {
        const gift = frequency.giftAt(at);
        score.add(gift, rarity * saturated(frequency.of(gift)));
        held.add(gift, rarity);
      }
      frequency.clear();
    });
    const matches = score.toMatches((gift, figure) => atLeast(least, (figure / ideal) * (held.of(gift) / ideal)));
    held.clear();
    return matches;
  }

  /** The gifts that have the words close together in one of the fields. */
  holding(words: Word[], fields: readonly Field[], { namesIt = false, side }: Standing = {}): GiftSet {
    const spelled = words.map(({ spellings }) =>
      merged(spellings.map(({ terms }) => this.together(terms.map((term) => this.of(term))))),
    );
    const isWanted = FIELDS.map((field) => fields.includes(field));
    const gifts = new GiftSet(this.size);
    for (const occurrence of this.together(spelled, side)) {
      if (isWanted[fieldOf(occurrence)] && (!namesIt || occurrence & NAMES_IT)) gifts.add(occurrence >>> GIFT_SHIFT);
    }
    return gifts;
  }

  private of(term: string): Uint32Array {
    const number = this.vocabulary.numberOf(term);
    return number === undefined
      ? NOTHING
      : this.occurrences.subarray(this.firstOccurrence[number], this.firstOccurrence[number + 1]);
  }

  /** The occurrences of the first word that have each of the others within reach. */
  private together([first = NOTHING, ...others]: Uint32Array[], side?: Standing["side"]): Uint32Array {
    const reach = others.length + 1;
    const [back, ahead] = [side === "after" ? 0 : reach, side === "before" ? 0 : reach];
    return others.reduce((kept, other) => {
      const near = new Uint32Array(kept.length);
      let count = 0;
      for (let own = 0, at = 0; own < kept.length && at < other.length; own++) {
        const place = placeOf(kept, own);
        while (at < other.length && placeOf(other, at) < place - back) at++;
        if (at < other.length && placeOf(other, at) <= place + ahead) near[count++] = kept[own] as number;
      }
      return near.subarray(0, count);
    }, first);
  }

  /** Adds to each gift's weighted frequency of a word. */
  private weigh(
    occurrences: Uint32Array,
    { fields, whole, inTranslations, except }: Query,
    asModifier = 1,
    weight: number,
  ): void {
    const { frequency } = this.tallies as { frequency: Tally };
    const weights = FIELDS.map((field) => weight * (fields[field] ?? 0));
    const [titles, descriptions] = [this.lengths.title.slice(), this.lengths.description.slice()];
    for (let at = 0; at < occurrences.length; at++) {
      const occurrence = occurrences[at] as number;
      const gift = occurrence >>> GIFT_SHIFT;
      const field = whole ? this.fieldForTheme(fieldOf(occurrence), gift) : fieldOf(occurrence);
      if ((occurrence & TRANSLATED && !inTranslations) || (except?.has(gift) && (whole || field !== TITLE))) continue;
      let worth = weights[field] as number;
      if (field === TITLE) worth *= (titles[gift] as number) * (occurrence & NAMES_IT ? 1 : asModifier);
      if (field === DESCRIPTION) worth *= descriptions[gift] as number;
      frequency.add(gift, worth);
    }
  }

  /** A model's name is no theme of it, and nor is the "sea salt" that opens the description of a tin of nuts. */
  private fieldForTheme(field: number, gift: number): number {
    if (field !== TITLE && field !== LEAD) return field;
    const title = TITLE_SORTS[this.titleSorts.values[gift] as number];
    return title === (field === TITLE ? "model" : "telling") ? DESCRIPTION : field;
  }
}

/** A resizable buffer grows without being copied, and its memory goes straight back to the system. */
function pendingPairs(): Uint32Array<ArrayBuffer> {
  return new Uint32Array(new ArrayBuffer(0, { maxByteLength: MOST_PENDING_BYTES }));
}

function placeOf(occurrences: Uint32Array, at: number): number {
  return (occurrences[at] as number) >>> POSITION_SHIFT;
}

function fieldOf(occurrence: number): number {
  return (occurrence >>> FIELD_SHIFT) & 7;
}

function saturated(frequency: number): number {
  return frequency / (frequency + SATURATION);
}

function atLeast(least: number, score: number): number {
  return score >= least ? score : 0;
}

function merged(lists: Uint32Array[]): Uint32Array {
  const filled = lists.filter(({ length }) => length > 0);
  if (filled.length < 2) return filled[0] ?? NOTHING;
  const all = new Uint32Array(filled.reduce((sum, { length }) => sum + length, 0));
  filled.reduce((offset, list) => (all.set(list, offset), offset + list.length), 0);
  return all.sort();
}
