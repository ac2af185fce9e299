import { Filter } from "@openai/apps-sdk-ui/components/Icon";
import { type ReactNode, useState } from "react";
import { compareGifts } from "@/components/widgets/actions/gifts";
import { hasMore, select, showMore } from "@/components/widgets/actions/ideas";
import { Action } from "@/components/widgets/parts/action";
import { Heading } from "@/components/widgets/parts/heading";
import { RequestBar } from "@/components/widgets/request/request-bar";
import { useWidget } from "@/components/widgets/state/hooks";
import { type IdeasView, nearestCards, visibleCards } from "@/components/widgets/state/views";
import { BrowserCard } from "./browser-card";
import { FilterBar } from "./filter-bar";
import { CARD_GRID } from "./layout";
import { NoIdeas, SearchNotes } from "./search-notes";

export function Browser({ view }: { view: IdeasView }): ReactNode {
  const { widget, state, t } = useWidget();
  const [filtersOpen, setFiltersOpen] = useState(false);
  const [filtering, setFiltering] = useState(false);
  // The filter bar starts afresh when a chip has changed the request under it.
  const [revision, setRevision] = useState(0);
  const [cards, nearest] = [visibleCards(view), nearestCards(view)];
  return (
    <>
      <div className="mb-4 flex items-center justify-between gap-3">
        <div className="flex flex-wrap items-baseline gap-x-3">
          <Heading>{t(view.criteria.giftId ? "similarGifts" : "giftIdeas")}</Heading>
          <p role="status" className="text-secondary">
            {t("ideaCount", { count: cards.length })}
          </p>
        </div>
        <div className="sm:hidden">
          <Action aria-expanded={filtersOpen} selected={filtersOpen} onClick={() => setFiltersOpen(!filtersOpen)}>
            <Filter />
            {t("filters")}
          </Action>
        </div>
      </div>
      <div className="mb-4">
        <RequestBar view={view} onChanged={() => setRevision((last) => last + 1)} />
      </div>
      <div className={`mb-6 ${filtersOpen ? "" : "max-sm:hidden"}`}>
        <FilterBar key={revision} view={view} onBusy={setFiltering} />
      </div>
      {cards.length + nearest.length === 0 ? <NoIdeas view={view} /> : <SearchNotes view={view} className="mb-4" />}
      {view.ideas.items.length + nearest.length > 0 && (
        <ul aria-label={t("giftIdeas")} aria-busy={filtering} className={`${CARD_GRID} aria-busy:animate-pulse`}>
          {[...view.ideas.items, ...nearest].map((card) => (
            <BrowserCard key={card.id} card={card} view={view} />
          ))}
        </ul>
      )}
      {hasMore(view) && (
        <div className="mt-8 text-center">
          <Action
            primary
            variant="outline"
            size="xl"
            loading={state.busy.includes("more")}
            onClick={() => showMore(widget, view)}
          >
            {t("showMore")}
          </Action>
        </div>
      )}
      {view.selected.length > 0 && <CompareBar selected={view.selected} />}
    </>
  );
}

function CompareBar({ selected }: { selected: string[] }): ReactNode {
  const { widget, host, layout, t } = useWidget();
  const count = selected.length;
  return (
    <div
      className="sticky z-10 mx-auto mt-6 flex w-fit max-w-full items-center gap-1 rounded-4xl border border-default bg-surface-elevated p-1.5 ps-4 shadow-lg"
      style={{ bottom: 16 + ((layout === "fullscreen" && host.safeArea?.bottom) || 0) }}
    >
      <p role="status" className="me-1 text-xs text-secondary sm:text-sm">
        {count < 2 ? t("selectAnother") : t("selectedCount", { count })}
      </p>
      <Action variant="ghost" gutterSize="xs" onClick={() => select(widget, [])}>
        {t("clear")}
      </Action>
      <Action
        primary
        disabled={count < 2}
        aria-label={t("compareCount", { count })}
        onClick={() => compareGifts(widget, selected)}
      >
        {t("compare")}
      </Action>
    </div>
  );
}
