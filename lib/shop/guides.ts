import { UserError } from "@/lib/contracts/errors";
import { describeIssues } from "@/lib/contracts/issues";
import { countChange } from "@/lib/platform/changes";
import type { Database } from "@/lib/platform/database/database";
import { readSettings, writeSettings } from "./settings";
import { type Guide, guide, MOST_GUIDES } from "./settings-schema";

export function guideNamed(guides: readonly Guide[], name: string): Guide | undefined {
  return guides.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());
}

/** Adds a guide, or replaces the one of that slug or else of that name. */
export async function saveGuide(db: Database, draft: Omit<Guide, "slug">, slug = ""): Promise<void> {
  const [words, giftIds] = [[...new Set(draft.words)], [...new Set(draft.giftIds)]];
  const { data, error } = guide.safeParse({ ...draft, slug, words, giftIds });
  if (error) throw new UserError(describeIssues(error), "Give a guide a name, 1 to 20 words and 1 to 50 gifts.");
  await changeGuides(db, (guides) => {
    const old = guides.find((each) => each.slug === slug) ?? guideNamed(guides, data.name);
    if (old) return guides.map((each) => (each === old ? { ...data, slug: old.slug } : each));
    if (guides.length >= MOST_GUIDES)
      throw new UserError(`A shop has at most ${MOST_GUIDES} guides.`, "Remove one first.");
    return [...guides, { ...data, slug: freeSlug(data.name, guides) }];
  });
}

export function removeGuide(db: Database, slug: string): Promise<void> {
  return changeGuides(db, (guides) => guides.filter((each) => each.slug !== slug));
}

async function changeGuides(db: Database, change: (guides: Guide[]) => Guide[]): Promise<void> {
  await db.$transaction(async (tx) => {
    // Takes the lock before reading, so that two guides saved at once are both kept.
    await countChange(tx, "settings");
    await writeSettings(tx, { guides: change((await readSettings(tx)).guides ?? []) });
  });
}

function freeSlug(name: string, guides: Guide[]): string {
  const plain =
    name
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "guide";
  let slug = plain;
  for (let count = 2; guides.some((each) => each.slug === slug); count++) slug = `${plain}-${count}`;
  return slug;
}

export function guidePath({ slug }: Guide): string {
  return `/guides/${encodeURIComponent(slug)}`;
}
