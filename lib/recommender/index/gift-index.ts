import type { Correction } from "@/lib/catalog/corrections";
import type { GiftStatus, StoredGift } from "@/lib/catalog/gift";
import { type Wait, nextChange, variantAt, waitOf } from "@/lib/catalog/timing";
import type { CatalogVersion } from "@/lib/catalog/versions";
import { languageOf } from "@/lib/contracts/language";
import type { Note } from "@/lib/contracts/note";
import type { Product, StockCount } from "@/lib/contracts/product";
import { withCorrection } from "@/lib/facts/correction";
import type { Facts, Inference } from "@/lib/facts/facts";
import { Neighbours } from "@/lib/facts/neighbours";
import { withNote } from "@/lib/facts/note";
import { settleFacts } from "@/lib/facts/settle";
import { type Caption, OPENING_SENTENCES, writeCaption } from "../captions/caption";
import { type Copy, readGift } from "../captions/gift-text";
import { Column, SharedColumn } from "./columns";
import { GiftSet, type VariantSet } from "./gift-set";
import { indexText } from "./index-text";
import { Tally } from "./matches";
import { type Key, Memory } from "./memory";
import { Postings } from "./postings";
import { type GiftProse, type GiftRecord, proseOf, recordOf, Records } from "./records";

/** The units of a variant that can be bought, though the shop has not said how many it has. */
export const UNCOUNTED = 2 ** 30;
/** More than anyone may ask for. */
const PLENTY = UNCOUNTED - 1;

export type Shipping = Pick<Product, "delivery" | "shipsTo"> & Wait;
type Stated = Pick<Product, "minAge" | "gender" | "allergens" | "category">;

export function unitsOf(stock: StockCount): number {
  return stock === "unlimited" ? PLENTY : stock === "unknown" ? UNCOUNTED : Math.min(stock, PLENTY);
}

/** One catalog version in memory. A gift is a number, and so is a variant. */
export class GiftIndex {
  readonly version: number;
  readonly currency: string;
  readonly language: string;
  size = 0;
  /** When a sale next begins or ends, or an offer expires, so that its prices no longer hold. */
  goodUntil = Infinity;

  readonly postings = new Postings();
  readonly records = new Records<GiftRecord>();
  readonly facts = new SharedColumn<Facts>();
  readonly status = new SharedColumn<GiftStatus>();
  readonly category = new SharedColumn<string | null>();
  readonly shipping = new SharedColumn<Shipping>();
  /** By variant. */
  readonly options = new SharedColumn<Record<string, string>>();
  /** The interests that the merchant has given gifts, in place of those that their words suggest. */
  readonly correctedInterests = new Map<number, string[]>();
  /** Of the gifts that have any. */
  readonly corrections = new Map<number, Correction>();
  tallies = { first: new Tally(0), second: new Tally(0) };

  private readonly prose = new Records<GiftProse>();
  private readonly captions = new Records<Caption>();
  private readonly ids: string[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly neighbours = new Neighbours();
  /** The facts of gifts whose own text says little wait for all their neighbours. */
  private unsettled: [gift: number, Inference, Stated][] = [];
  private readonly firstVariants = new Column(Uint32Array);
  /** Minor units. Every price is a whole number that a double holds exactly. */
  private readonly prices = new Column(Float64Array);
  private readonly units = new Column(Int32Array);
  private readonly families = new Column(Int32Array);
  private readonly firstTitleTerms = new Column(Uint32Array);
  private readonly titleTerms = new Column(Uint32Array);
  private readonly memory = new Memory();

  constructor({ id, currency, language }: Pick<CatalogVersion, "id" | "currency" | "language">) {
    [this.version, this.currency, this.language] = [id, currency, language];
    this.firstVariants.push(0);
    this.firstTitleTerms.push(0);
  }

  add(stored: StoredGift, inferred: Inference, note?: Note): void {
    const inference = withNote(inferred, note, this.language);
    const now = Date.now();
    if (stored.status === "live") this.goodUntil = Math.min(this.goodUntil, nextChange(stored.variants, now));
    const priced = stored.variants.map((variant) => variantAt(variant, now)).filter(({ price }) => price !== null);
    const gift = { ...stored, variants: priced.sort((a, b) => Number(a.price) - Number(b.price)) };
    const { id, status, category, delivery, shipsTo, minAge, gender, allergens } = gift;
    const number = this.size++;
    this.numbers.set(id, this.ids.push(id) - 1);
    this.records.add(recordOf(gift));
    this.prose.add(proseOf(gift));
    this.status.push(status);
    this.category.push(category);
    this.shipping.push({ delivery, shipsTo, ...waitOf([gift]) });
    this.facts.push(this.settle(inference, gift));
    if (status !== "retired") this.neighbours.add(inference, category);
    if (!inference.group || inference.isSlight)
      this.unsettled.push([number, inference, { category, minAge, gender, allergens }]);

    for (const { price, stock, options } of gift.variants) {
      this.prices.push(Number(price));
      this.units.push(unitsOf(stock));
      this.options.push(options);
    }
    this.firstVariants.push(this.prices.length);
    const { titleTerms, family } = indexText(this.postings, gift, this.language, note);
    for (const term of [...new Set(titleTerms)].sort((a, b) => a - b)) this.titleTerms.push(term);
    this.firstTitleTerms.push(this.titleTerms.length);
    this.families.push(family);
  }

  async finish(letOthersRun: () => Promise<void>): Promise<void> {
    for (const [gift, inference, stated] of this.unsettled.splice(0)) {
      this.facts.set(gift, this.settle(inference, stated));
      await letOthersRun();
    }
    this.records.finish();
    this.prose.finish();
    await this.postings.finish(letOthersRun);
    for (const column of [this.prices, this.units, this.titleTerms, this.facts, this.options]) column.trim();
    this.tallies = { first: new Tally(this.size), second: new Tally(this.size) };
  }

  /** Writes the captions ahead of the requests that need them. The index answers meanwhile, only more slowly. */
  async writeCaptions(letOthersRun: () => Promise<unknown>): Promise<void> {
    for (let gift = 0; gift < this.size; gift++) {
      this.captions.add(this.captionOf(gift));
      await letOthersRun();
    }
    this.captions.finish();
  }

  /** What a reason says of a gift in the shop's own language, unless a wish calls for other words. */
  captionOf(gift: number): Caption {
    if (this.captions.has(gift)) return this.captions.get(gift);
    const language = languageOf(this.language);
    return writeCaption(this, readGift(this, this.copyOf(gift), language, OPENING_SENTENCES), language);
  }

  /** Applies what the merchant now says of a gift. */
  correct(
    gift: number,
    stated: Stated & Pick<StoredGift, "status" | "delivery">,
    inferred: Inference,
    correction: Correction,
  ): void {
    const inference = withCorrection(inferred, correction);
    const { interests } = correction;
    const changes = [
      this.status.set(gift, stated.status),
      this.facts.set(
        gift,
        this.settle(interests?.length ? { ...inference, supply: null } : inference, stated, correction),
      ),
      this.shipping.set(gift, { ...this.shipping.at(gift), delivery: stated.delivery }),
      JSON.stringify(correction) !== JSON.stringify(this.corrections.get(gift) ?? {}),
    ];
    if (Object.keys(correction).length > 0) this.corrections.set(gift, correction);
    else this.corrections.delete(gift);
    if (interests) this.correctedInterests.set(gift, interests);
    else this.correctedInterests.delete(gift);
    if (changes.includes(true)) this.memory.forget();
  }

  retire(gift: number): void {
    if (this.status.set(gift, "retired")) this.memory.forget();
  }

  numberOf(id: string): number | undefined {
    return this.numbers.get(id);
  }

  idOf(gift: number): string {
    return this.ids[gift] as string;
  }

  copyOf(gift: number): Copy {
    const [{ title, translations, vendor }, { description, tags }] = [this.records.get(gift), this.prose.get(gift)];
    return {
      title,
      translations,
      vendor,
      description,
      tags,
      category: this.category.at(gift),
      kind: this.facts.at(gift).kind,
    };
  }

  /** A gift's variants run from its first to the next gift's first, cheapest first. */
  firstVariant(gift: number): number {
    return this.firstVariants.values[gift] as number;
  }

  variantOf(gift: number, variantId: string): number | undefined {
    const place = this.records.get(gift).variants.findIndex(([id]) => id === variantId);
    return place < 0 ? undefined : this.firstVariant(gift) + place;
  }

  variantIdsOf(gift: number, variants: number[]): string[] {
    const all = this.records.get(gift).variants;
    return variants.flatMap((variant) => all[variant - this.firstVariant(gift)]?.[0] ?? []);
  }

  priceOf(variant: number): number {
    return this.prices.at(variant);
  }

  unitsOf(variant: number): number {
    return this.units.at(variant);
  }

  setOffer(variant: number, price: number, units: number): void {
    if (price !== this.priceOf(variant)) this.memory.forget("priced");
    if (units !== this.unitsOf(variant)) this.memory.forget("stocked");
    this.prices.set(variant, price);
    this.units.set(variant, units);
  }

  /** The variants that cost from `least` to `most`. */
  priced(least: number, most: number): VariantSet {
    return this.remember(["priced", least, most], () => this.within(this.prices, least, most));
  }

  /** The variants of which there are from `least` to `most` units. */
  stocked(least: number, most: number): VariantSet {
    return this.remember(["stocked", least, most], () => this.within(this.units, least, most));
  }

  /** Whether two gifts differ only in colour or size. */
  areTwins(one: number, other: number): boolean {
    return this.families.at(one) === this.families.at(other);
  }

  /** The share of their titles' words that two gifts have in common. */
  likeness(one: number, other: number): number {
    const { firstTitleTerms: first } = this;
    const [start, end, otherStart, otherEnd] = [first.at(one), first.at(one + 1), first.at(other), first.at(other + 1)];
    const terms = this.titleTerms.values;
    let shared = 0;
    // Both lists are in rising order.
    for (let at = start, to = otherStart; at < end && to < otherEnd;) {
      const ahead = (terms[at] as number) - (terms[to] as number);
      if (ahead === 0) shared++;
      if (ahead <= 0) at++;
      if (ahead >= 0) to++;
    }
    return shared && shared / (end - start + otherEnd - otherStart - shared);
  }

  noGifts(): GiftSet {
    return new GiftSet(this.size);
  }

  noVariants(): VariantSet {
    return new GiftSet(this.prices.length);
  }

  variantsWhere(passes: (variant: number, gift: number) => boolean): VariantSet {
    const variants = this.noVariants();
    for (let gift = 0, variant = 0; gift < this.size; gift++)
      for (; variant < this.firstVariant(gift + 1); variant++) if (passes(variant, gift)) variants.add(variant);
    return variants;
  }

  giftsWhere<Value>(column: SharedColumn<Value>, passes: (value: Value) => boolean): GiftSet {
    const gifts = this.noGifts();
    column.forEachWhere(passes, (gift) => gifts.add(gift));
    return gifts;
  }

  /** Works something out once for as long as there is room and no gift is corrected. It must not depend on price or stock. */
  remember<Value extends object>(key: Key, workOut: () => Value): Value {
    return this.memory.recall(key, workOut);
  }

  private within(column: Column<Float64Array | Int32Array>, least: number, most: number): VariantSet {
    const [variants, values] = [this.noVariants(), column.slice()];
    for (let at = 0; at < values.length; at++)
      if ((values[at] as number) >= least && (values[at] as number) <= most) variants.add(at);
    return variants;
  }

  private settle(
    inference: Inference,
    { category, minAge, gender, allergens }: Stated,
    correction: Correction = {},
  ): Facts {
    return settleFacts({ ...inference, mayContain: this.neighbours.doubtsOf(inference, category) }, [
      { source: "file", minAge, cut: gender, allergens },
      { source: "merchant", minAge: correction.minAge, allergens: correction.allergens },
    ]);
  }
}
