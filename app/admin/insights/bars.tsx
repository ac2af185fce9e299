import { interestLabel, occasionOptions } from "@/app/admin/_lib/taxonomy-labels";
import type { Visit } from "@/app/admin/_lib/visit";
import type { Bar } from "@/components/admin/bar-list";
import { Badge } from "@/components/ui/notice";
import { findGifts } from "@/lib/catalog/find-gifts";
import { formatMoney } from "@/lib/i18n/format";
import { insightMessages } from "@/lib/i18n/messages";
import type { PriceBand } from "@/lib/insights/price-bands";
import type { InsightReport, SubjectCount } from "@/lib/insights/report";
import { isPlainTerm, OTHER } from "@/lib/insights/subjects";
import type { Funnel } from "@/lib/services/admin/activity";
import { GENERAL } from "@/lib/taxonomy/interests";

const MOST_GIFTS = 250;
const STEPS = ["requests", "details", "orders", "completed"] as const;
const TOOLS = [
  "recommend_gifts",
  "search_gifts",
  "profile_to_segments",
  "get_gift",
  "similar_gifts",
  "compare_gifts",
  "start_gift_session",
  "save_gift",
  "update_shortlist",
  "create_gift_order",
  "get_order_status",
] as const;

export function funnelBars(funnel: Funnel, locale: string): Bar[] {
  const percent = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 });
  return STEPS.map((step) => ({
    label: insightMessages(locale)(step),
    value: funnel[step],
    note: step !== "requests" && funnel.requests > 0 ? percent.format(funnel[step] / funnel.requests) : undefined,
  }));
}

export function interestBars({ interests }: InsightReport, locale: string): Bar[] {
  return interests.map(({ subject, count }) => ({ label: subjectLabel(subject, locale), value: count }));
}

export function occasionBars({ occasions }: InsightReport, locale: string): Bar[] {
  const named = occasionOptions(locale);
  return occasions.map(({ subject, count }) => ({
    label: named.find(({ value }) => value === subject)?.label ?? insightMessages(locale)("other"),
    value: count,
  }));
}

export function budgetBars({ budgets }: InsightReport, locale: string): Bar[] {
  return budgets.map(({ band, count }) => ({ label: bandLabel(band, locale), value: count }));
}

export function toolBars({ tools }: InsightReport, locale: string): Bar[] {
  const t = insightMessages(locale);
  return tools.map(({ subject, count, mistakes, faults }) => {
    const tool = TOOLS.find((known) => known === subject);
    const errors = [mistakes && t("mistakes", { count: mistakes }), faults && t("faults", { count: faults })];
    return {
      label: tool ? t(tool) : subject,
      value: count,
      failed: mistakes + faults,
      note: errors.filter(Boolean).join(" · "),
    };
  });
}

export function unmetBars({ unmet }: InsightReport, locale: string): Bar[] {
  return unmet.map(({ subject, count, bands, causes }) => ({
    label: subjectLabel(subject, locale),
    value: count,
    detail: (
      <div className="flex flex-wrap gap-1.5">
        {causes.map(({ cause, count }) => (
          <Badge
            key={cause}
            tone="warn"
          >{`${insightMessages(locale)(`cause_${cause}`)} × ${count.toLocaleString(locale)}`}</Badge>
        ))}
        {bands.map(({ band, count }, index) => (
          <Badge key={index}>{`${bandLabel(band, locale)} × ${count.toLocaleString(locale)}`}</Badge>
        ))}
      </div>
    ),
  }));
}

/** Products that the catalog no longer holds, the demo's among them, are left out. */
export async function giftBars(counts: SubjectCount[], { shop, storefront }: Visit): Promise<Bar[]> {
  const top = counts.toSorted((a, b) => b.count - a.count).slice(0, MOST_GIFTS);
  const gifts = await findGifts(
    shop.db,
    storefront,
    top.map(({ subject }) => subject),
  );
  return top.flatMap(({ subject, count }) => {
    const gift = gifts.get(subject);
    return gift ? { label: gift.title, value: count } : [];
  });
}

function subjectLabel(subject: string, locale: string): string {
  const t = insightMessages(locale);
  if (isPlainTerm(subject)) return t("quoted", { term: subject });
  return subject === OTHER ? t("other") : subject === GENERAL ? t("general") : interestLabel(subject, locale);
}

function bandLabel(band: PriceBand | undefined, locale: string): string {
  if (!band) return insightMessages(locale)("noBudget");
  return `${formatMoney(band.from, locale)} – ${formatMoney(band.to, locale)}`;
}
