import type { StoredGift } from "@/lib/catalog/gift";
import { readNotes, type StoredNote, textHashOf } from "@/lib/catalog/notes";
import { giftPages } from "@/lib/catalog/stored-gifts";
import type { ShopContext } from "@/lib/catalog/storefront";

export interface NotedGift {
  gift: StoredGift;
  stored: StoredNote | undefined;
  /** It has no note, or one from before its text changed that the merchant did not write. */
  isDue: boolean;
}

/** Every product on sale, with its note. */
export async function* notedGifts(shop: ShopContext): AsyncGenerator<NotedGift> {
  const { catalog } = await shop.storefront();
  for await (const page of catalog ? giftPages(shop.db, catalog.id) : []) {
    const notes = await readNotes(shop.db, page);
    for (const gift of page.filter(({ status }) => status === "live")) {
      const stored = notes.get(gift.id);
      yield { gift, stored, isDue: !stored || (stored.author !== "merchant" && stored.textHash !== textHashOf(gift)) };
    }
  }
}

export interface NoteProgress {
  products: number;
  due: number;
  /** The first of those that are due. */
  next: StoredGift[];
}

export async function noteProgress(shop: ShopContext, wanted = 0): Promise<NoteProgress> {
  const progress: NoteProgress = { products: 0, due: 0, next: [] };
  for await (const { gift, isDue } of notedGifts(shop)) {
    progress.products++;
    if (isDue && ++progress.due <= wanted) progress.next.push(gift);
  }
  return progress;
}
