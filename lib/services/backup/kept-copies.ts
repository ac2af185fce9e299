import { readdir, rm, stat, utimes } from "node:fs/promises";
import path from "node:path";
import { openShop, type ShopContext } from "@/lib/catalog/storefront";
import { DAY_MS, MINUTE_MS } from "@/lib/orders/durations";
import { eraseAgain, type EraseOptions, erasePerson } from "@/lib/orders/erase";
import type { Environment } from "@/lib/platform/environment";
import type { Job } from "@/lib/platform/jobs";
import { backUp, writeSnapshot, writeWhole } from "./backup";
import { removeAbandonedCopies, withCopyOf } from "./working-copy";

// A restore keeps the shop that it replaces, in the data folder. We made that copy, so we also erase people from it.

export const KEPT_DAYS = 30;

export async function keepCopy(shop: ShopContext): Promise<string> {
  const file = path.join(shop.env.dataFolder, `before-restore-${new Date().toISOString().replaceAll(":", "")}.db`);
  await backUp(shop, file);
  return file;
}

/** `erasePerson`, in the shop and in every copy of it that the data folder holds on our account. */
export async function eraseEverywhere(shop: ShopContext, who: string, options: EraseOptions = {}): Promise<string[]> {
  const numbers = await erasePerson(shop, who, options);
  if (options.dryRun) return numbers;
  await removeAbandonedCopies(shop.env.dataFolder);
  for (const file of await keptCopies(shop.env)) {
    const { atime, mtime } = await stat(file);
    await withCopyOf(shop.env, file, async (db) => {
      await eraseAgain(shop, openShop({ ...shop, db }));
      await writeWhole(file, (partial) => writeSnapshot(db, partial));
    });
    await utimes(file, atime, mtime);
  }
  return numbers;
}

export function purgeCopiesJob({ env }: ShopContext): Job {
  return {
    name: "purge-copies",
    everyMs: MINUTE_MS,
    onEveryInstance: true,
    async run() {
      await removeAbandonedCopies(env.dataFolder);
      for (const file of await keptCopies(env)) {
        if (Date.now() - (await stat(file)).mtimeMs > KEPT_DAYS * DAY_MS) await rm(file, { force: true });
      }
    },
  };
}

async function keptCopies({ dataFolder }: Environment): Promise<string[]> {
  const names = (await readdir(dataFolder)).filter((name) => /^before-restore-[\dT.-]+Z\.db$/.test(name));
  return names.map((name) => path.join(dataFolder, name));
}
