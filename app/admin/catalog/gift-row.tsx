import type { ReactNode } from "react";
import { giftPath } from "@/app/admin/_lib/links";
import { interestLabel } from "@/app/admin/_lib/taxonomy-labels";
import type { Visit } from "@/app/admin/_lib/visit";
import { Badge } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import { buyableVariants, cheapestVariant, type Gift } from "@/lib/catalog/gift";
import { toMoney } from "@/lib/contracts/money";
import { formatMoney } from "@/lib/i18n/format";
import { catalogMessages } from "@/lib/i18n/messages";

const MOST_INTERESTS = 3;

export async function GiftRow({ gift, visit, form }: { gift: Gift; visit: Visit; form: string }): Promise<ReactNode> {
  const { shop, storefront, locale } = visit;
  const t = catalogMessages(locale);
  const { interests = [] } = (await shop.recommender.explainGift(gift.id, visit)) ?? {};
  const labels = interests.slice(0, MOST_INTERESTS).map(({ id }) => interestLabel(id, locale));
  const price = gift.variants.length > 0 && toMoney(cheapestVariant(gift).price, storefront.currency);
  return (
    <li className="flex items-center last:rounded-b-box has-checked:bg-accent-soft">
      <label className="flex items-center self-stretch px-3 sm:px-4">
        <input
          type="checkbox"
          form={form}
          name="id"
          value={gift.id}
          aria-label={gift.title || gift.id}
          className="size-5"
        />
      </label>
      <a href={giftPath(gift.id)} className="group flex min-w-0 flex-1 items-center gap-3 py-3 pr-3 text-sm sm:pr-4">
        <Thumbnail src={gift.images[0] ?? null} className="size-12" />
        <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
          <span className="min-w-0 flex-1 max-sm:basis-full">
            <span className="line-clamp-2 font-medium wrap-anywhere group-hover:underline">
              {gift.title || gift.id}
            </span>
            <span className="block truncate text-muted">{labels.join(" · ") || t("noInterests")}</span>
          </span>
          <GiftBadges gift={gift} locale={locale} />
        </span>
        <span className="text-right font-medium tabular-nums sm:min-w-16">{price && formatMoney(price, locale)}</span>
      </a>
    </li>
  );
}

/** Only what is out of the ordinary. */
export function GiftBadges({ gift, locale }: { gift: Gift; locale: string }): ReactNode {
  const t = catalogMessages(locale);
  return (
    <>
      {gift.status !== "live" && <Badge tone="warn">{t(gift.status)}</Badge>}
      {gift.status === "live" && buyableVariants(gift).length === 0 && <Badge tone="warn">{t("soldOut")}</Badge>}
      {Object.keys(gift.correction).length > 0 && <Badge>{t("corrected")}</Badge>}
    </>
  );
}
