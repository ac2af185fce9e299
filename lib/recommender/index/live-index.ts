import { setTimeout as sleep } from "node:timers/promises";
import { inferenceOf } from "@/lib/catalog/inferences";
import { readNotes } from "@/lib/catalog/notes";
import { giftPages } from "@/lib/catalog/stored-gifts";
import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import { logFault } from "@/lib/platform/log";
import { GiftIndex } from "./gift-index";
import { type Counters, patchGifts, patchIndex } from "./patch";
import { slices, spareSlices } from "./slices";

/** How long after a new version is noticed calls still wait for it, before they go on with the old one. */
const PATIENCE_MS = 2000;
/** How often an answer from an old index is worked out again before the call waits for the new one. */
const MOST_CHECKS = 4;
/** Stands for the version of a shop that has imported nothing. */
const NO_VERSION = 0;

interface Served {
  index: GiftIndex;
  /** Notes are words to search, so unlike a correction a new one needs a new index. */
  notes: number;
  patchedTo: Counters;
  patching?: Promise<void>;
}

interface Build {
  done: Promise<void>;
  doneOrLate: Promise<unknown>;
}

/** Keeps an index of the live catalog: swapped whole after an import or a timed price, and patched after a sale or a correction. */
export class LiveIndex {
  private served: Served | undefined;
  private build: Build | undefined;

  constructor(private readonly shop: ShopContext) {}

  /** An index with every sale and correction that the storefront knows of. */
  async for(storefront: Storefront, wait: keyof Build = "doneOrLate"): Promise<GiftIndex> {
    const { changes } = storefront;
    if (!this.served || isOld(this.served.index, storefront) || this.served.notes < changes.notes) {
      this.build ??= this.startBuild();
      await this.build[this.served?.index.size && this.served.index.currency === storefront.currency ? wait : "done"];
    }
    const served = this.served as Served;
    const { stock, corrections } = changes;
    while (served.patchedTo.stock < stock || served.patchedTo.corrections < corrections) {
      served.patching ??= this.patch(served).finally(() => (served.patching = undefined));
      await served.patching;
    }
    return served.index;
  }

  /**
   * Works an answer out. While a newer catalog is being indexed, the gifts that it shows are first read from that
   * catalog, so that none has an old price or is gone.
   */
  async answer<Answer>(
    storefront: Storefront,
    work: (index: GiftIndex) => Answer,
    shownIn: (answer: Answer) => string[],
  ): Promise<Answer> {
    const { catalog } = storefront;
    const index = await this.for(storefront);
    if (!catalog || !isOld(index, storefront)) return work(index);
    const checked = new Set<string>();
    for (let round = 0; round < MOST_CHECKS; round++) {
      const answer = work(index);
      const shown = shownIn(answer);
      if (shown.length === 0) break;
      const unchecked = shown.filter((id) => !checked.has(id));
      if (unchecked.length === 0) return answer;
      await patchGifts(this.shop.db, index, catalog, unchecked);
      for (const id of unchecked) checked.add(id);
    }
    return work(await this.for(storefront, "done"));
  }

  private startBuild(): Build {
    const done = this.indexLiveVersion().finally(() => (this.build = undefined));
    const logged = done.catch((error: unknown) => logFault(this.shop.log, error, "index"));
    return { done, doneOrLate: Promise.race([logged, sleep(PATIENCE_MS, undefined, { ref: false })]) };
  }

  private async indexLiveVersion(): Promise<void> {
    for (;;) {
      const { catalog, currency, language, changes } = await this.shop.storefront();
      const index = new GiftIndex(catalog ?? { id: NO_VERSION, currency, language });
      const letOthersRun = slices();
      for await (const page of catalog ? giftPages(this.shop.db, catalog.id) : []) {
        const notes = await readNotes(this.shop.db, page);
        for (const gift of page) {
          if (catalog) index.add(gift, inferenceOf(gift, catalog), notes.get(gift.id)?.note);
          await letOthersRun();
        }
      }
      await index.finish(letOthersRun);
      const next = { index, notes: changes.notes, patchedTo: { stock: 0, corrections: 0 } };
      await this.patch(next);
      // A later import deletes the version that was being read, so only one that is still live is known to be whole.
      if ((await this.shop.storefront()).catalog?.id !== catalog?.id) continue;
      this.served = next;
      index.writeCaptions(spareSlices()).catch((error: unknown) => logFault(this.shop.log, error, "captions"));
      return;
    }
  }

  private async patch(served: Served): Promise<void> {
    const { catalog, changes } = await this.shop.storefront();
    if (catalog) await patchIndex(this.shop.db, served.index, catalog, served.patchedTo);
    served.patchedTo = changes;
  }
}

function isOld(index: GiftIndex, { catalog }: Storefront): boolean {
  return index.version < (catalog?.id ?? NO_VERSION) || index.goodUntil <= Date.now();
}
