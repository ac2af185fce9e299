import type { ReactNode } from "react";
import { link } from "@/app/admin/_lib/links";
import { interestLabel } from "@/app/admin/_lib/taxonomy-labels";
import type { Visit } from "@/app/admin/_lib/visit";
import { BarList } from "@/components/admin/bar-list";
import { Facts } from "@/components/admin/facts";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Thumbnail } from "@/components/ui/thumbnail";
import type { Gift } from "@/lib/catalog/gift";
import { toMoney } from "@/lib/contracts/money";
import { clip } from "@/lib/contracts/text";
import { formatMoney, formatOptions } from "@/lib/i18n/format";
import { catalogMessages, shellMessages } from "@/lib/i18n/messages";
import type { GiftExplanation } from "@/lib/recommender/inspect/gift";

const MOST_VARIANTS = 100;

export function WhyPanel({ explanation, locale }: { explanation: GiftExplanation; locale: string }): ReactNode {
  const t = catalogMessages(locale);
  const { canBeRecommended, caveats, interests, audience, minAge, cut } = explanation;
  const limits = [
    ...caveats.map((caveat) => t(`why_${caveat}`)),
    ...(minAge ? [t("why_minAge", { age: minAge })] : []),
    ...(audience === "anyone" ? [] : [t(`why_${audience}`)]),
    ...(cut ? [t(`why_${cut}`)] : []),
  ];
  const bars = interests.map(({ id, score, basis, phrase }) => ({
    label: interestLabel(id, locale),
    value: Math.round(score * 100),
    detail: (
      <p className="text-muted wrap-anywhere">{t(`basis_${basis}`, { phrase: phrase ?? interestLabel(id, locale) })}</p>
    ),
  }));
  return (
    <Panel>
      <div className="grid grid-cols-1 gap-4">
        <Notice tone={canBeRecommended ? "good" : "warn"}>
          <h2 className="font-semibold">{t(canBeRecommended ? "isRecommended" : "isNotRecommended")}</h2>
        </Notice>
        {limits.length > 0 && (
          <ul className="grid list-disc gap-1.5 pl-5 text-sm">
            {limits.map((limit) => (
              <li key={limit}>{limit}</li>
            ))}
          </ul>
        )}
        {bars[0] && (
          <>
            <h3 className="font-semibold">{t("suits")}</h3>
            <BarList bars={bars} most={100} locale={locale} />
            <LinkButton href={link("/admin/try", { interests: bars[0].label })} small className="justify-self-start">
              {shellMessages(locale)("try")}
            </LinkButton>
          </>
        )}
      </div>
    </Panel>
  );
}

export function ProductPanel({ gift, visit: { locale, storefront } }: { gift: Gift; visit: Visit }): ReactNode {
  const t = catalogMessages(locale);
  const page = gift.url && (
    <a href={gift.url} rel="noreferrer" className="underline">
      {clip(gift.url, 80)}
    </a>
  );
  return (
    <Panel title={t("product")}>
      <div className="mb-4 flex items-start gap-4">
        <Thumbnail src={gift.images[0] ?? null} className="size-24" />
        <p className="min-w-0 text-sm text-muted wrap-anywhere">{clip(gift.description, 300)}</p>
      </div>
      <Facts
        of={[
          [t("id"), gift.id],
          [t("category"), gift.category],
          [t("tags"), clip(gift.tags.join(", "), 300)],
          [t("page"), page],
        ]}
      />
      <ul className="mt-4 grid grid-cols-1 gap-2 border-t pt-4 text-sm empty:hidden">
        {gift.variants.slice(0, MOST_VARIANTS).map(({ id, options, sku, price, unitsLeft }) => (
          <li key={id} className="flex justify-between gap-3">
            <span className="min-w-0 wrap-anywhere">
              {[formatOptions(options) || sku, stockText(unitsLeft, locale)].filter(Boolean).join(" · ")}
            </span>
            <span className="font-medium tabular-nums">{formatMoney(toMoney(price, storefront.currency), locale)}</span>
          </li>
        ))}
        {gift.variants.length > MOST_VARIANTS && <li>+{gift.variants.length - MOST_VARIANTS}</li>}
      </ul>
    </Panel>
  );
}

function stockText(unitsLeft: number, locale: string): string {
  const t = catalogMessages(locale);
  if (unitsLeft === Infinity) return t("inStock");
  return unitsLeft > 0 ? t("unitsLeft", { count: unitsLeft }) : t("soldOut");
}
