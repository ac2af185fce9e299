import { findGifts, isOnSale } from "@/lib/catalog/find-gifts";
import {
  cheapestVariant,
  type Gift,
  MAX_TITLE_LENGTH,
  optionsIn,
  pictureOf,
  type SellableVariant,
  textIn,
} from "@/lib/catalog/gift";
import type { Storefront } from "@/lib/catalog/storefront";
import { languageOf } from "@/lib/contracts/language";
import { toMinor, toMoney } from "@/lib/contracts/money";
import type { Shortlist, ShortlistItem } from "@/lib/contracts/shortlist";
import { clip } from "@/lib/contracts/text";
import type { Prisma, Queries } from "@/lib/platform/database/database";
import type { Session } from "./sessions";

type Entry = Prisma.ShortlistEntryGetPayload<object>;

/** What family may see. It leaves out the session's id, which is the power to change the list. */
export type SharedShortlist = Pick<Shortlist, "shortlist" | "total"> & { locale: string };

/** The saved gifts, at today's prices and stock. */
export async function readShortlist(db: Queries, storefront: Storefront, session: Session): Promise<Shortlist> {
  const entries = await db.shortlistEntry.findMany({ where: { sessionId: session.id }, orderBy: { id: "asc" } });
  const gifts = await findGifts(
    db,
    storefront,
    entries.map(({ giftId }) => giftId),
  );
  const shortlist = entries.map((entry) => itemOf(entry, gifts.get(entry.giftId), storefront, session.locale));
  const total = shortlist.reduce(
    (sum, { available, price }) => (available && price ? sum + toMinor(price.amount, price.currency) : sum),
    0n,
  );
  return {
    sessionId: session.id,
    shortlist,
    total: toMoney(total, storefront.currency),
    shareUrl: `${storefront.origin}/shortlist/${session.shareToken}`,
  };
}

/** @param locale the reader's, where it should win over the list owner's */
export async function readSharedShortlist(
  db: Queries,
  storefront: Storefront,
  shareToken: string,
  locale?: string,
): Promise<SharedShortlist | undefined> {
  const owned = /^\w+$/.test(shareToken) ? await db.giftSession.findUnique({ where: { shareToken } }) : null;
  if (!owned) return undefined;
  const session = { ...owned, locale: locale ?? owned.locale };
  const { shortlist, total } = await readShortlist(db, storefront, session);
  return { shortlist, total, locale: session.locale };
}

function itemOf(entry: Entry, gift: Gift | undefined, storefront: Storefront, locale: string): ShortlistItem {
  const variant = gift && isOnSale(gift, storefront) ? pricedVariant(gift, entry.variantId) : undefined;
  const chosen = entry.variantId === null ? undefined : variant;
  return {
    giftId: entry.giftId,
    variantId: entry.variantId,
    for: entry.recipient || null,
    title: clip(gift ? textIn(gift, languageOf(locale)).title : entry.title, MAX_TITLE_LENGTH),
    options: gift && chosen ? optionsIn(gift, chosen.options, languageOf(locale)) : {},
    price: variant ? toMoney(variant.price, storefront.currency) : null,
    image: gift ? pictureOf(gift, chosen, storefront.origin) : null,
    url: gift?.url ?? null,
    available: variant !== undefined && variant.unitsLeft > 0,
  };
}

function pricedVariant(gift: Gift, variantId: string | null): SellableVariant | undefined {
  return variantId === null ? cheapestVariant(gift) : gift.variants.find(({ id }) => id === variantId);
}
