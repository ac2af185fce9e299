import type { StoredGift } from "@/lib/catalog/gift";
import type { Language } from "@/lib/contracts/language";
import type { Classification } from "@/lib/taxonomy/classify";
import { Column } from "./columns";

/** What a card and its reason need of a gift. Ranking never reads it. */
export interface GiftRecord extends Pick<Classification, "interests" | "thing" | "isCalledThing"> {
  title: string;
  titles: Partial<Record<Language, string>>;
  image: string | null;
  url: string | null;
  /** In the index's order. */
  variants: [id: string, image?: string | null, url?: string | null][];
}

const RECORDS_PER_BLOCK = 512;

/** Records as JSON in a few large buffers, which cost a third of the same objects and nothing to the garbage collector. */
export class RecordStore {
  constructor(
    private readonly blocks: Buffer[],
    private readonly ends: Uint32Array,
  ) {}

  get(gift: number): GiftRecord {
    const block = this.blocks[Math.floor(gift / RECORDS_PER_BLOCK)] as Buffer;
    const start = gift % RECORDS_PER_BLOCK === 0 ? 0 : this.ends[gift - 1];
    return JSON.parse(block.toString("utf8", start, this.ends[gift])) as GiftRecord;
  }
}

export class RecordStoreBuilder {
  private readonly blocks: Buffer[] = [];
  private readonly ends = new Column(Uint32Array);
  private pending: string[] = [];
  private pendingBytes = 0;

  add(gift: StoredGift, { interests, thing, isCalledThing }: Classification): void {
    const record: GiftRecord = {
      title: gift.title,
      titles: Object.fromEntries(Object.entries(gift.translations).map(([language, { title }]) => [language, title])),
      image: gift.images[0] ?? null,
      url: gift.url,
      variants: gift.variants.map(({ id, image, url }) => ((image ?? url) ? [id, image, url] : [id])),
      interests,
      thing,
      isCalledThing,
    };
    const json = JSON.stringify(record);
    this.ends.push((this.pendingBytes += Buffer.byteLength(json)));
    if (this.pending.push(json) === RECORDS_PER_BLOCK) this.endBlock();
  }

  finish(): RecordStore {
    this.endBlock();
    return new RecordStore(this.blocks, this.ends.finish());
  }

  private endBlock(): void {
    this.blocks.push(Buffer.from(this.pending.join("")));
    this.pending = [];
    this.pendingBytes = 0;
  }
}
