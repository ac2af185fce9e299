import type { StoredGift } from "@/lib/catalog/gift";
import { Column } from "./columns";

/** What a card needs of a gift. Ranking never reads it. */
export interface GiftRecord extends Pick<StoredGift, "title" | "translations" | "vendor" | "url"> {
  image: string | null;
  /** In the index's order. */
  variants: [id: string, image?: string | null, url?: string | null, wasPrice?: number][];
}

/** What a card's reason may quote. */
export type GiftProse = Pick<StoredGift, "description" | "tags">;

const KEPT_DESCRIPTION = 1500;
const KEPT_TAGS = 20;
const PER_BLOCK = 512;

export function recordOf({ title, translations, vendor, url, images, variants }: StoredGift): GiftRecord {
  return {
    title,
    translations,
    vendor,
    url,
    image: images[0] ?? null,
    variants: variants.map(({ id, image, url, wasPrice }) =>
      wasPrice ? [id, image, url, Number(wasPrice)] : (image ?? url) ? [id, image, url] : [id],
    ),
  };
}

export function proseOf({ description, tags }: StoredGift): GiftProse {
  return { description: description.slice(0, KEPT_DESCRIPTION), tags: tags.slice(0, KEPT_TAGS) };
}

/** Values as JSON in buffers, which cost a third of the same objects and nothing to the garbage collector. */
export class Records<Value> {
  private readonly blocks: Buffer[] = [];
  private readonly ends = new Column(Uint32Array);
  private pending: string[] = [];
  private pendingBytes = 0;

  add(value: Value): void {
    const json = JSON.stringify(value);
    this.ends.push((this.pendingBytes += Buffer.byteLength(json)));
    if (this.pending.push(json) === PER_BLOCK) this.finish();
  }

  finish(): void {
    this.blocks.push(Buffer.from(this.pending.join("")));
    this.pending = [];
    this.pendingBytes = 0;
  }

  has(place: number): boolean {
    return place < this.blocks.length * PER_BLOCK;
  }

  get(place: number): Value {
    const block = this.blocks[Math.floor(place / PER_BLOCK)] as Buffer;
    const start = place % PER_BLOCK === 0 ? 0 : this.ends.at(place - 1);
    return JSON.parse(block.toString("utf8", start, this.ends.at(place))) as Value;
  }
}
