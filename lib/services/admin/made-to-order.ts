import type { Gift } from "@/lib/catalog/gift";
import type { ShopContext } from "@/lib/catalog/storefront";
import { phraseTest } from "@/lib/i18n/phrases";
import type { Queries } from "@/lib/platform/database/database";

const isInName = phraseTest("product", "madeToOrderName");
const isInText = phraseTest("product", "madeToOrderText");

/** In a larger catalog only the names are read, so that Home stays quick. */
const MOST_READ_IN_FULL = 5000;

/** It is worked out once for each version. */
let known: { version: string; giftIds: string[] } | undefined;

/** The ids of gifts that sound personalised, and of which the merchant has yet to say what they need. */
export async function suggestedForText({ db, storefront }: ShopContext): Promise<string[]> {
  const { catalog } = await storefront();
  if (!catalog || catalog.isDemo) return [];
  const version = `${catalog.id} ${catalog.createdAt.getTime()}`;
  if (known?.version !== version) known = { version, giftIds: await findLikely(db, catalog.id) };
  const answers = await db.correction.findMany({
    where: { value: { contains: '"personalisation":' } },
    select: { giftId: true },
  });
  const answered = new Set(answers.map(({ giftId }) => giftId));
  return known.giftIds.filter((id) => !answered.has(id));
}

async function findLikely(db: Queries, versionId: number): Promise<string[]> {
  const where = { versionId, status: "live" };
  const rows = await db.gift.findMany({
    where: { ...where, NOT: { details: { contains: '"personalisation":[' } } },
    select: { id: true, title: true, category: true, details: (await db.gift.count({ where })) <= MOST_READ_IN_FULL },
  });
  return rows
    .filter(({ details = "{}", ...names }) => looksMadeToOrder({ ...(JSON.parse(details) as Partial<Gift>), ...names }))
    .map(({ id }) => id);
}

export function looksMadeToOrder({ title, category, tags = [], description }: Partial<Gift>): boolean {
  return isInName(`${title} ${category}`) || isInText([description, ...tags].join(" "));
}
