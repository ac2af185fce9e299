import type { StoredGift } from "@/lib/catalog/gift";
import { Column } from "./columns";

/** What a card and its reason need of a gift. Ranking never reads it. */
export interface GiftRecord extends Pick<
  StoredGift,
  "title" | "description" | "translations" | "tags" | "vendor" | "url"
> {
  image: string | null;
  /** In the index's order. */
  variants: [id: string, image?: string | null, url?: string | null, wasPrice?: number][];
}

const RECORDS_PER_BLOCK = 512;
/** A card quotes from this much of a description. */
const KEPT_DESCRIPTION = 1500;
const KEPT_TAGS = 20;

/** Records as JSON in a few large buffers, which cost a third of the same objects and nothing to the garbage collector. */
export class Records {
  private readonly blocks: Buffer[] = [];
  private readonly ends = new Column(Uint32Array);
  private pending: string[] = [];
  private pendingBytes = 0;

  add({ title, description, translations, tags, vendor, url, images, variants }: StoredGift): void {
    const record: GiftRecord = {
      title,
      description: description.slice(0, KEPT_DESCRIPTION),
      translations,
      tags: tags.slice(0, KEPT_TAGS),
      vendor,
      url,
      image: images[0] ?? null,
      variants: variants.map(({ id, image, url, wasPrice }) =>
        wasPrice ? [id, image, url, Number(wasPrice)] : (image ?? url) ? [id, image, url] : [id],
      ),
    };
    const json = JSON.stringify(record);
    this.ends.push((this.pendingBytes += Buffer.byteLength(json)));
    if (this.pending.push(json) === RECORDS_PER_BLOCK) this.finish();
  }

  finish(): void {
    this.blocks.push(Buffer.from(this.pending.join("")));
    this.pending = [];
    this.pendingBytes = 0;
  }

  get(gift: number): GiftRecord {
    const block = this.blocks[Math.floor(gift / RECORDS_PER_BLOCK)] as Buffer;
    const start = gift % RECORDS_PER_BLOCK === 0 ? 0 : this.ends.at(gift - 1);
    return JSON.parse(block.toString("utf8", start, this.ends.at(gift))) as GiftRecord;
  }
}
