import { setImmediate as letOthersRun, setTimeout as sleep } from "node:timers/promises";
import { classificationOf } from "@/lib/catalog/reclassify";
import { giftPages } from "@/lib/catalog/stored-gifts";
import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import type { CatalogVersion } from "@/lib/catalog/versions";
import type { Language } from "@/lib/contracts/language";
import { logFault } from "@/lib/platform/log";
import { personOf } from "../constraints/person";
import { conceptOf, occasionOf, segmentOf } from "../search/meanings";
import type { GiftIndex } from "./gift-index";
import { IndexBuilder } from "./index-builder";
import { type Counters, patchIndex } from "./patch";

/** How long after a new version is noticed calls still wait for it, before they go on with the old one. */
const PATIENCE_MS = 2000;
const SLICE_MS = 10;
/** Stands for the version of a shop that has imported nothing. */
const NO_VERSION = 0;

interface Served {
  index: GiftIndex;
  patchedTo: Counters;
  patching?: Promise<void>;
}

interface Build {
  done: Promise<void>;
  doneOrLate: Promise<unknown>;
}

/** Keeps an index of the live catalog: swapped whole after an import, and patched after a sale or a correction. */
export class LiveIndex {
  private served: Served | undefined;
  private build: Build | undefined;

  constructor(private readonly shop: ShopContext) {}

  /** An index with every sale and correction that the storefront knows of. */
  async for(storefront: Storefront, wait: keyof Build = "doneOrLate"): Promise<GiftIndex> {
    if (!this.served || this.served.index.version < (storefront.catalog?.id ?? NO_VERSION)) {
      this.build ??= this.startBuild();
      await this.build[this.served?.index.size ? wait : "done"];
    }
    const served = this.served as Served;
    const { stock, corrections } = storefront.changes;
    while (served.patchedTo.stock < stock || served.patchedTo.corrections < corrections) {
      served.patching ??= this.patch(served).finally(() => (served.patching = undefined));
      await served.patching;
    }
    return served.index;
  }

  private startBuild(): Build {
    const done = this.indexLiveVersion().finally(() => (this.build = undefined));
    const logged = done.catch((error: unknown) => logFault(this.shop.log, error, "index"));
    return { done, doneOrLate: Promise.race([logged, sleep(PATIENCE_MS, undefined, { ref: false })]) };
  }

  private async indexLiveVersion(): Promise<void> {
    for (;;) {
      const { catalog, currency, language } = await this.shop.storefront();
      const builder = new IndexBuilder(catalog ?? { id: NO_VERSION, currency, language });
      if (catalog) await this.readInSlices(catalog, builder);
      warmTables(language);
      const next = { index: await builder.finish(), patchedTo: { stock: 0, corrections: 0 } };
      await this.patch(next);
      // A later import deletes the version that was being read, so only one that is still live is known to be whole.
      if ((await this.shop.storefront()).catalog?.id !== catalog?.id) continue;
      this.served = next;
      return;
    }
  }

  private async readInSlices(catalog: CatalogVersion, builder: IndexBuilder): Promise<void> {
    let sliceEnds = 0;
    for await (const page of giftPages(this.shop.db, catalog.id)) {
      for (const gift of page) {
        if (performance.now() > sliceEnds) {
          await letOthersRun();
          sliceEnds = performance.now() + SLICE_MS;
        }
        builder.add(gift, classificationOf(gift, catalog));
      }
    }
  }

  private async patch(served: Served): Promise<void> {
    const { catalog, changes } = await this.shop.storefront();
    if (catalog) await patchIndex(this.shop.db, served.index, catalog, served.patchedTo);
    served.patchedTo = changes;
  }
}

/** The taxonomy builds its tables when first asked about an unknown word, which should not be by a shopper. */
function warmTables(language: Language): void {
  const languages = { shopper: language, catalog: language };
  segmentOf("unknown words", languages);
  conceptOf("unknown words", languages);
  occasionOf("unknown words", languages);
  personOf({ relationship: "unknown words" });
}
