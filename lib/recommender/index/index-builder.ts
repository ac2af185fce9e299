import { setImmediate as letOthersRun } from "node:timers/promises";
import type { StoredGift, StoredVariant } from "@/lib/catalog/gift";
import type { CatalogVersion } from "@/lib/catalog/versions";
import type { StockCount } from "@/lib/contracts/product";
import type { Classification } from "@/lib/taxonomy/classify";
import { categoryPath, titleLanguage } from "@/lib/taxonomy/reading/read-product";
import { readTitle, type Title } from "@/lib/taxonomy/reading/read-title";
import { words } from "@/lib/taxonomy/text/words";
import { Aspects } from "./aspects";
import { Column, Marks, Numbering, Reused } from "./columns";
import { type Choice, choiceOf, type Facts, factsOf } from "./facts";
import { generalAppeal } from "./general";
import { type Category, type GiftIndex, numberFacts, PLENTY, UNCOUNTED } from "./gift-index";
import { indexText } from "./index-text";
import { InterestLists } from "./interest-lists";
import { MatchesBuilder } from "./matches";
import { PostingsBuilder } from "./postings";
import { RecordStoreBuilder } from "./records";
import { Shelves } from "./shelves";
import { familyOf, ROLE_BITS, titleWords } from "./title-terms";
import { countTitleTerms, weighTypicality } from "./typicality";

export type IndexedVersion = Pick<CatalogVersion, "id" | "currency" | "language">;

export function categoryKey(name: string): string {
  return words(name).join(" ");
}

export function unitsOf(stock: StockCount): number {
  return stock === "unlimited" ? PLENTY : stock === "unknown" ? UNCOUNTED : Math.min(stock, PLENTY);
}

/** Takes a version's gifts one at a time, so that the caller can let requests through in between. */
export class IndexBuilder {
  private readonly ids = new Numbering<string>();
  private readonly records = new RecordStoreBuilder();
  private readonly facts = new Numbering<Facts>();
  private readonly categories = new Numbering<Category>();
  private readonly choices = new Numbering<Choice>();
  private readonly postings: PostingsBuilder;
  private readonly interests = new Map<string, MatchesBuilder>();
  private readonly general = new MatchesBuilder();
  private readonly columns = {
    factsOf: new Column(Uint32Array),
    categoryOf: new Column(Uint32Array),
    familyOf: new Column(Int32Array),
    firstVariant: new Column(Uint32Array),
    prices: new Column(Float64Array),
    units: new Column(Int32Array),
    choiceOf: new Column(Uint32Array),
    firstWord: new Column(Uint32Array),
    words: new Column(Uint32Array),
    namesNoThing: new Column(Uint8Array),
  };

  constructor(private readonly version: IndexedVersion) {
    this.postings = new PostingsBuilder(version.language);
    this.columns.firstVariant.push(0);
    this.columns.firstWord.push(0);
  }

  add(stored: StoredGift, classification: Classification): void {
    const priced = stored.variants.filter(({ price }) => price !== null);
    const gift = { ...stored, variants: priced.sort((a, b) => Number(a.price) - Number(b.price)) };
    const number = this.ids.add(gift.id, () => gift.id);
    const title = readTitle(gift.title, titleLanguage(gift.title, this.version.language));

    this.records.add(gift, classification);
    this.columns.factsOf.push(numberFacts(this.facts, factsOf(gift, classification)));
    this.addCategory(gift.category ?? "");
    this.addTitle(title);
    const choices = this.addVariants(gift.variants, classification);
    indexText(this.postings, gift, { title, classification, choices });
    this.addMatches(number, gift, classification);
  }

  async finish(): Promise<GiftIndex> {
    const { columns, ids, facts, categories, choices } = this;
    const size = ids.values.length;
    const titles = { firstWord: columns.firstWord.finish(), words: columns.words.finish() };
    const postings = await this.postings.finish();
    const factsOf = columns.factsOf.finish();
    const offers = {
      aspects: new Aspects(facts, factsOf),
      firstVariant: columns.firstVariant.finish(),
      prices: columns.prices.finish(),
      units: columns.units.finish(),
      choiceOf: columns.choiceOf.finish(),
    };
    const marks = (): Marks => new Marks(size);
    return {
      version: this.version.id,
      currency: this.version.currency,
      language: this.version.language,
      size,
      ids,
      facts,
      factsOf,
      categories,
      choices,
      records: this.records.finish(),
      categoryOf: columns.categoryOf.finish(),
      familyOf: columns.familyOf.finish(),
      ...offers,
      shelves: new Shelves(offers),
      ...titles,
      namesNoThing: columns.namesNoThing.finish(),
      postings,
      interests: await this.finishInterests(titles, postings.termCount),
      general: this.general.finish(),
      scratch: {
        avoided: marks(),
        owned: marks(),
        excluded: marks(),
        barred: marks(),
        seen: marks(),
        lifted: marks(),
        lifts: new Float32Array(size),
        liftedBy: new Uint8Array(size),
        places: new Uint32Array(size),
        variants: new Uint32Array(size),
        natureVerdicts: new Reused(Int32Array),
        carriageVerdicts: new Reused(Int32Array),
        choiceVerdicts: new Reused(Int32Array),
        fits: new Reused(Float32Array),
      },
    };
  }

  private async finishInterests(
    titles: Pick<GiftIndex, "words" | "firstWord">,
    termCount: number,
  ): Promise<InterestLists> {
    const titleCounts = countTitleTerms(titles.words, termCount);
    const lists = new Map([...this.interests].map(([id, matches]) => [id, matches.finish()]));
    for (const matches of lists.values()) {
      weighTypicality(matches, titles, titleCounts);
      await letOthersRun();
    }
    return new InterestLists(lists);
  }

  private addCategory(name: string): void {
    const make = (): Category => ({ name, keys: [name, ...categoryPath(name)].map(categoryKey).filter(Boolean) });
    this.columns.categoryOf.push(this.categories.add(name, make));
  }

  private addTitle(title: Title): void {
    const { words, firstWord } = this.columns;
    for (const [term, role] of titleWords(title)) words.push((this.postings.numberOf(term) << ROLE_BITS) | role);
    firstWord.push(words.length);
    this.columns.familyOf.push(familyOf(title));
    this.columns.namesNoThing.push(title.head ? 0 : 1);
  }

  private addVariants(variants: StoredVariant[], classification: Classification): Choice[] {
    const { prices, units, firstVariant } = this.columns;
    const choices = variants.map(({ price, stock, options }) => {
      const key = Object.keys(options).length > 0 ? `${classification.thing} ${JSON.stringify(options)}` : "";
      const choice = this.choices.add(key, () => choiceOf(options, classification, this.version.language));
      prices.push(Number(price));
      units.push(unitsOf(stock));
      this.columns.choiceOf.push(choice);
      return this.choices.at(choice);
    });
    firstVariant.push(prices.length);
    return choices;
  }

  private addMatches(number: number, gift: StoredGift, classification: Classification): void {
    const { interests, thing } = classification;
    for (const { id, score, basis, phrase } of interests) {
      const matches = this.interests.get(id) ?? new MatchesBuilder();
      this.interests.set(id, matches);
      matches.add(number, score, (basis === "kind" ? undefined : thing) ?? Object.values(phrase)[0] ?? "");
    }
    const appeal = generalAppeal(classification);
    if (appeal > 0) this.general.add(number, appeal, thing ?? interests[0]?.id ?? gift.category ?? number);
  }
}
