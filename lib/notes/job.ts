import type { ShopContext } from "@/lib/catalog/storefront";
import { isUserError } from "@/lib/contracts/errors";
import { createModel } from "@/lib/model/client";
import { modelSettingsOf } from "@/lib/model/settings";
import type { Job } from "@/lib/platform/jobs";
import { saveSettings } from "@/lib/shop/settings";
import { writeNotes } from "./write-notes";

const PAUSE_AFTER_FAILURE_MS = 15 * 60_000;

/** Once the merchant has started it, keeps a model's notes up with the catalog. */
export function writeNotesJob(shop: ShopContext): Job {
  let doneFor: number | undefined;
  return {
    name: "write-notes",
    everyMs: 5000,
    async run(stopping) {
      const model = modelSettingsOf(shop.env);
      const { catalog, settings } = await shop.storefront();
      const { writesNotes, notesFailure } = settings;
      const isPaused = notesFailure && Date.now() < notesFailure.at + PAUSE_AFTER_FAILURE_MS;
      if (!model || !writesNotes || isPaused || doneFor === catalog?.id) return;
      if (notesFailure) await saveSettings(shop.db, { notesFailure: null });
      try {
        const batches = writeNotes(shop, createModel(model), stopping);
        while (!(await batches.next()).done)
          if (stopping.aborted || !(await shop.storefront()).settings.writesNotes) return;
        doneFor = catalog?.id;
      } catch (error) {
        if (stopping.aborted) return;
        if (!isUserError(error)) throw error;
        await saveSettings(shop.db, { notesFailure: { at: Date.now(), message: error.message } });
      }
    },
  };
}
