import { InfoCircle, Search } from "@openai/apps-sdk-ui/components/Icon";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/widgets/parts/empty-state";
import { useWidget } from "@/components/widgets/state/hooks";
import { type IdeasView, nearestCards } from "@/components/widgets/state/views";
import { formatList } from "@/lib/i18n/format";

const UNVERIFIABLE = ["country", "neededBy", "quantity", "budget"] as const;

/** What the search could not serve or check. Nothing that the shopper asked for is dropped silently. */
export function SearchNotes({ view, className }: { view: IdeasView; className: string }): ReactNode {
  const { t, locale } = useWidget();
  const { unmatched, unmatchedLabels = unmatched, unverified, leftOutAsUnknown } = view.ideas.meta;
  const notes = [
    ...(unmatched.length > 0 ? [t("unmatched", { interests: formatList(unmatchedLabels, locale) })] : []),
    ...(nearestCards(view).length > 0 ? [t("nearestNote")] : []),
    ...(leftOutAsUnknown > 0 ? [t("leftOutAsUnknown", { count: leftOutAsUnknown })] : []),
    ...UNVERIFIABLE.filter((name) => unverified.some((filter) => filter.endsWith(name))).map((name) =>
      t(`unverified_${name}`),
    ),
  ];
  if (notes.length === 0) return null;
  return (
    <p className={`flex gap-1.5 text-xs text-secondary ${className}`}>
      <InfoCircle aria-hidden className="mt-px size-4" />
      {notes.join(" ")}
    </p>
  );
}

/** The server knows which filter stood in the way. */
export function NoIdeas({ view, children }: { view: IdeasView; children?: ReactNode }): ReactNode {
  const { t } = useWidget();
  const { advice = t("noIdeasAdvice"), leftOutAsUnknown: count } = view.ideas.meta;
  const text = count > 0 ? `${t("leftOutAsUnknown", { count })} ${advice}` : advice;
  return (
    <EmptyState icon={<Search />} title={t("noIdeas")} text={text}>
      {children}
    </EmptyState>
  );
}
