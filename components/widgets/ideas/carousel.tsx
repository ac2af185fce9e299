import { ChevronLeft, ChevronRight, Grid, Sparkles } from "@openai/apps-sdk-ui/components/Icon";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { openBrowser, openWizard } from "@/components/widgets/actions/session";
import { Action } from "@/components/widgets/parts/action";
import { Heading } from "@/components/widgets/parts/heading";
import { RequestBar } from "@/components/widgets/request/request-bar";
import { useWidget } from "@/components/widgets/state/hooks";
import { type IdeasView, nearestCards, visibleCards } from "@/components/widgets/state/views";
import { GiftCard } from "./gift-card";
import { CAROUSEL_COLUMNS } from "./layout";
import { NearestLabel } from "./nearest";
import { NoIdeas, SearchNotes } from "./search-notes";

const MOST_CARDS = 8;

export function Carousel({ view }: { view: IdeasView }): ReactNode {
  const { widget, t } = useWidget();
  const cards = visibleCards(view).slice(0, MOST_CARDS);
  const interactive = widget.bridge.can("callTool");
  return (
    <>
      <Heading className="sr-only">{t("giftIdeas")}</Heading>
      <p role="status" className="sr-only">
        {t("ideaCount", { count: cards.length })}
      </p>
      <div className="mb-3 not-has-[[role=group]]:hidden">
        <RequestBar view={view} />
      </div>
      {cards.length + nearestCards(view).length === 0 ? (
        <NoIdeas view={view}>
          {interactive && <Action onClick={() => openBrowser(widget)}>{t("changeFilters")}</Action>}
          {interactive && <Action onClick={() => openWizard(widget)}>{t("guideMe")}</Action>}
        </NoIdeas>
      ) : (
        <>
          <Row size={cards.length + nearestCards(view).length}>
            {cards.map((card) => (
              <GiftCard key={card.id} card={card} />
            ))}
            {nearestCards(view).map((card) => (
              <GiftCard key={card.id} card={card} overlay={<NearestLabel />} />
            ))}
          </Row>
          <SearchNotes view={view} className="mt-3" />
          {interactive && (
            <div className="-mx-2 mt-3 -mb-2 flex flex-wrap justify-between border-t border-subtle pt-2">
              <Action variant="ghost" gutterSize="xs" onClick={() => openBrowser(widget)}>
                <Grid />
                {t("browse")}
              </Action>
              <Action variant="ghost" gutterSize="xs" onClick={() => openWizard(widget)}>
                <Sparkles />
                {t("guideMe")}
              </Action>
            </div>
          )}
        </>
      )}
    </>
  );
}

/** A row that scrolls sideways, with arrows for a mouse. The keyboard scrolls it by moving through the cards. */
function Row({ children, size }: { children: ReactNode; size: number }): ReactNode {
  const { t } = useWidget();
  const row = useRef<HTMLUListElement>(null);
  const [hidden, setHidden] = useState({ before: false, after: false });

  useEffect(() => {
    const list = row.current;
    if (!list) return;
    const measure = (): void =>
      setHidden({ before: list.scrollLeft > 4, after: list.scrollLeft + list.clientWidth < list.scrollWidth - 4 });
    const observer = new ResizeObserver(measure);
    observer.observe(list);
    list.addEventListener("scroll", measure);
    return () => {
      observer.disconnect();
      list.removeEventListener("scroll", measure);
    };
  }, [size]);

  const scroll = (direction: number): void =>
    row.current?.scrollBy({ left: direction * row.current.clientWidth * 0.7 });
  const arrow =
    "absolute top-21 grid size-9 place-items-center rounded-full border border-default bg-surface-elevated text-xl shadow-md pointer-coarse:hidden";
  return (
    <div className="relative -mx-4">
      <ul
        ref={row}
        aria-label={t("giftIdeas")}
        className={`${CAROUSEL_COLUMNS} snap-x scroll-px-4 overflow-x-auto overscroll-x-contain scroll-smooth px-4 pb-1 [scrollbar-width:none]`}
      >
        {children}
      </ul>
      {hidden.before && (
        <button tabIndex={-1} aria-label={t("scrollBack")} className={`${arrow} left-2`} onClick={() => scroll(-1)}>
          <ChevronLeft />
        </button>
      )}
      {hidden.after && (
        <button tabIndex={-1} aria-label={t("scrollOn")} className={`${arrow} right-2`} onClick={() => scroll(1)}>
          <ChevronRight />
        </button>
      )}
    </div>
  );
}
