import { findGifts, giftOnSale } from "@/lib/catalog/find-gifts";
import type { Gift } from "@/lib/catalog/gift";
import type { Storefront } from "@/lib/catalog/storefront";
import { UserError } from "@/lib/contracts/errors";
import { MAX_SHORTLIST, type Shortlist, type UpdateShortlistInput } from "@/lib/contracts/shortlist";
import { quote } from "@/lib/contracts/text";
import type { Database } from "@/lib/platform/database/database";
import { openSession } from "./sessions";
import { readShortlist } from "./shortlist";

const MOST_VARIANTS_LISTED = 20;

/** Removes, then adds, all or nothing. A gift is saved once for each person, so repeating a call changes nothing. */
export async function updateShortlist(
  db: Database,
  storefront: Storefront,
  { sessionId, add = [], remove = [] }: UpdateShortlistInput,
  locale: string,
): Promise<Shortlist> {
  const found = await findGifts(
    db,
    storefront,
    add.map(({ giftId }) => giftId),
  );
  const additions = add.map(({ giftId, variantId, for: recipient = "" }) => {
    const gift = giftOnSale(found, giftId, storefront);
    return { giftId, recipient, title: gift.title, variantId: chosenVariantId(gift, variantId) };
  });

  const session = await db.$transaction(async (tx) => {
    const opened = await openSession(tx, sessionId, locale);
    const mine = { sessionId: opened.id };
    await tx.shortlistEntry.deleteMany({ where: { ...mine, giftId: { in: remove } } });
    for (const entry of additions) {
      const { giftId, recipient, variantId } = entry;
      await tx.shortlistEntry.upsert({
        where: { sessionId_giftId_recipient: { ...mine, giftId, recipient } },
        create: { ...mine, ...entry },
        update: { variantId },
      });
    }
    if ((await tx.shortlistEntry.count({ where: mine })) > MAX_SHORTLIST) {
      throw new UserError(`A shortlist holds at most ${MAX_SHORTLIST} gifts.`, "Remove some first.", {
        code: "shortlist_full",
        facts: { most: MAX_SHORTLIST },
      });
    }
    return opened;
  });
  return readShortlist(db, storefront, session);
}

/** Undefined while there is still a choice to make. */
function chosenVariantId({ id, variants }: Gift, variantId: string | undefined): string | undefined {
  if (variantId === undefined) return variants.length === 1 ? variants[0]?.id : undefined;
  if (variants.some((variant) => variant.id === variantId)) return variantId;
  const known = variants.slice(0, MOST_VARIANTS_LISTED).map((variant) => quote(variant.id));
  throw new UserError(`The gift ${quote(id)} has no variant ${quote(variantId)}.`, `Use one of ${known.join(", ")}.`, {
    code: "choose_variant",
    facts: { giftId: id },
  });
}
