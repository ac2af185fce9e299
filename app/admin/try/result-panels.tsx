import type { ReactNode } from "react";
import { giftPath } from "@/app/admin/_lib/links";
import { interestLabel } from "@/app/admin/_lib/taxonomy-labels";
import type { Visit } from "@/app/admin/_lib/visit";
import { BarList } from "@/components/admin/bar-list";
import { Empty } from "@/components/admin/empty";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Thumbnail } from "@/components/ui/thumbnail";
import { findGifts } from "@/lib/catalog/find-gifts";
import { formatList, formatMoney } from "@/lib/i18n/format";
import { insightMessages, tryMessages } from "@/lib/i18n/messages";
import type { Explanation } from "@/lib/recommender/inspect/request";
import { GENERAL } from "@/lib/taxonomy/interests";
import { GuideLinks } from "./guide-links";

interface ResultProps {
  explanation: Explanation;
  visit: Visit;
}

const UNVERIFIABLE = ["country", "neededBy", "quantity"] as const;

export function ShownPanel({ explanation, visit }: ResultProps): ReactNode {
  const { locale } = visit;
  const t = tryMessages(locale);
  const { items, meta } = explanation.recommendation;
  const label = (segment: string): string =>
    segment === GENERAL ? insightMessages(locale)("general") : interestLabel(segment, locale);
  const names = (segments: string[]): string => formatList([...new Set(segments.map(label))], locale);
  const unverified = UNVERIFIABLE.filter((filter) => meta.unverified.includes(filter)).map((filter) => t(filter));
  return (
    <Panel title={t("shown")}>
      <div className="grid grid-cols-1 gap-4">
        <p className="-mt-3 text-sm text-muted wrap-anywhere empty:hidden">
          {meta.segmentsUsed.length > 0 && t("understood", { interests: names(meta.segmentsUsed) })}
        </p>
        {meta.unmatched.length > 0 && (
          <Notice tone="warn">{t("unmatched", { interests: names(meta.unmatched) })}</Notice>
        )}
        {unverified.length > 0 && <Notice>{t("unverified", { filters: formatList(unverified, locale) })}</Notice>}
        {items.length === 0 && <Empty>{t("nothingShown")}</Empty>}
        <ol className="grid grid-cols-1 gap-4 empty:hidden">
          {items.map(({ id, title, image, reason, price, score }) => (
            <li key={id} className="flex items-start gap-3 text-sm">
              <Thumbnail src={image} />
              <div className="min-w-0 flex-1 wrap-anywhere">
                <a href={giftPath(id)} className="font-medium hover:underline">
                  {title}
                </a>
                <p className="text-muted">{reason}</p>
                <p className="text-xs text-muted">{t("fit", { score })}</p>
              </div>
              <span className="font-medium tabular-nums">{formatMoney(price, locale)}</span>
            </li>
          ))}
        </ol>
        {meta.advice && <Notice>{meta.advice}</Notice>}
        <GuideLinks explanation={explanation} visit={visit} />
      </div>
    </Panel>
  );
}

export async function RemovedPanel({
  explanation,
  visit: { shop, storefront, locale },
}: ResultProps): Promise<ReactNode> {
  const t = tryMessages(locale);
  const { matched, removed, recommendation } = explanation;
  const examples = await findGifts(
    shop.db,
    storefront,
    removed.flatMap(({ exampleIds }) => exampleIds),
  );
  const bars = removed.map(({ filter, count, exampleIds }) => ({
    label: t(`removed_${filter}`),
    value: count,
    detail: exampleIds.map((id) => (
      <a key={id} href={giftPath(id)} className="min-h-6 truncate text-muted underline hover:text-ink">
        {examples.get(id)?.title || id}
      </a>
    )),
  }));
  return (
    <Panel title={t("removed")}>
      <p className="-mt-3 mb-4 text-sm text-muted">
        {t("tally", { matched, left: recommendation.meta.totalCandidates })}
      </p>
      {bars.length > 0 ? <BarList bars={bars} most={matched} locale={locale} /> : <Empty>{t("nothingRemoved")}</Empty>}
    </Panel>
  );
}
