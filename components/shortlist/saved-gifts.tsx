import type { ReactNode } from "react";
import { Badge } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import type { Shortlist, ShortlistItem } from "@/lib/contracts/shortlist";
import { formatMoney, formatOptions } from "@/lib/i18n/format";
import type { Translate } from "@/lib/i18n/translator";

interface SavedGiftsProps extends Pick<Shortlist, "shortlist" | "total"> {
  locale: string;
  t: Translate<"pages">;
}

/** A shortlist to read, grouped by whom each gift is for. */
export function SavedGifts({ shortlist, total, locale, t }: SavedGiftsProps): ReactNode {
  const people = [...new Set(shortlist.map((item) => item.for))].sort((a, b) => Number(!!a) - Number(!!b));
  if (shortlist.length === 0) {
    return <p className="rounded-box border bg-surface px-4 py-10 text-center text-muted">{t("emptyShortlist")}</p>;
  }
  return (
    <div className="divide-y rounded-box border bg-surface">
      {people.map((person) => (
        <section key={person ?? ""} className="grid gap-4 p-4 sm:p-5">
          {person && (
            <h2 className="text-sm font-semibold wrap-anywhere text-muted">{t("forWhom", { name: person })}</h2>
          )}
          <ul className="grid gap-4">
            {shortlist
              .filter((item) => item.for === person)
              .map((item) => (
                <SavedGift key={`${item.giftId} ${item.variantId}`} {...{ item, locale, t }} />
              ))}
          </ul>
        </section>
      ))}
      <p className="flex items-baseline justify-between gap-4 p-4 sm:px-5">
        <span className="text-muted">{t("total")}</span>
        <strong className="shrink-0 text-lg font-semibold tabular-nums">{formatMoney(total, locale)}</strong>
      </p>
    </div>
  );
}

function SavedGift({ item, locale, t }: { item: ShortlistItem } & Pick<SavedGiftsProps, "locale" | "t">): ReactNode {
  const { title, options, price, image, url, available } = item;
  return (
    <li className="flex items-center gap-3 sm:gap-4">
      <Thumbnail src={image} className={`size-16 sm:size-20 ${available ? "" : "opacity-50"}`} />
      <div className="grid min-w-0 flex-1 justify-items-start gap-1 wrap-anywhere">
        <p className="line-clamp-2 font-medium">{title}</p>
        {Object.keys(options).length > 0 && <p className="text-sm text-muted">{formatOptions(options)}</p>}
        {!available && <Badge tone="warn">{t(price ? "soldOut" : "noLongerSold")}</Badge>}
        {available && url && (
          <a href={url} target="_blank" rel="noreferrer" className="text-sm text-accent underline underline-offset-4">
            {t("seeInShop")}
            <span className="sr-only">: {title}</span>
          </a>
        )}
      </div>
      {price && (
        <p className={`shrink-0 tabular-nums ${available ? "font-medium" : "text-muted line-through"}`}>
          {formatMoney(price, locale)}
        </p>
      )}
    </li>
  );
}
