import { Check, Heart, HeartFilled, Undo } from "@openai/apps-sdk-ui/components/Icon";
import { type ReactNode, useEffect, useRef } from "react";
import type { Card } from "@/components/bridge/results";
import { compareGifts } from "@/components/widgets/actions/gifts";
import { dismiss, MOST_COMPARED, select, undoDismiss } from "@/components/widgets/actions/ideas";
import { removeEntry, savedEntries, saveGift } from "@/components/widgets/actions/session";
import { Action } from "@/components/widgets/parts/action";
import { Removal } from "@/components/widgets/shortlist/removal";
import { useWidget } from "@/components/widgets/state/hooks";
import type { IdeasView } from "@/components/widgets/state/views";
import { GiftCard } from "./gift-card";
import { NearestLabel } from "./nearest";

interface CardProps {
  card: Card;
  view: IdeasView;
}

/** A card with the browser's extra controls. The one last turned down keeps its place, to be brought back. */
export function BrowserCard({ card, view }: CardProps): ReactNode {
  if (view.dismissed.at(-1) === card.id) return <Dismissed card={card} />;
  if (view.dismissed.includes(card.id)) return null;
  const overlay = (
    <>
      {view.ideas.meta.nearest.includes(card) && <NearestLabel />}
      <SaveToggle card={card} />
      <Removal
        giftId={card.id}
        className="absolute inset-x-2 top-13 rounded-xl bg-surface px-2.5 py-1 text-xs shadow-sm"
      />
      {view.selected.at(-1) === card.id && <CompareHere selected={view.selected} />}
    </>
  );
  return <GiftCard card={card} overlay={overlay} footer={<Choices card={card} view={view} />} />;
}

function SaveToggle({ card }: { card: Card }): ReactNode {
  const { widget, state, t } = useWidget();
  const saved = savedEntries(widget, card.id).at(-1);
  return (
    <button
      aria-label={`${t("save")}: ${card.title}`}
      aria-pressed={saved !== undefined}
      aria-busy={state.busy.includes(`save ${card.id}`)}
      className="absolute end-2 top-2 grid size-9 place-items-center rounded-full bg-surface text-lg shadow-sm aria-busy:animate-pulse aria-pressed:text-red-400"
      onClick={() => (saved ? removeEntry(widget, saved) : saveGift(widget, { giftId: card.id }))}
    >
      {saved ? <HeartFilled /> : <Heart />}
    </button>
  );
}

/** A frame as tall as its content has no bottom edge to pin the compare bar to, so the last pick offers it too. */
function CompareHere({ selected }: { selected: string[] }): ReactNode {
  const { widget, layout, t } = useWidget();
  if (layout !== "in-place" || selected.length < 2) return null;
  return (
    <div className="pointer-events-none absolute top-0 flex aspect-square w-full items-end justify-center pb-2">
      <Action
        primary
        size="md"
        gutterSize="xs"
        className="pointer-events-auto"
        onClick={() => compareGifts(widget, selected)}
      >
        {`${t("compare")} ${selected.length}`}
      </Action>
    </div>
  );
}

function Choices({ card, view: { selected } }: CardProps): ReactNode {
  const { widget, t } = useWidget();
  const checked = selected.includes(card.id);
  return (
    <div className="mt-1 flex flex-wrap items-center justify-between gap-x-2 px-1 text-xs text-secondary">
      <label className="relative flex min-h-8 cursor-pointer items-center gap-1.5 has-checked:text-default">
        <input
          type="checkbox"
          aria-label={`${t("compare")}: ${card.title}`}
          checked={checked}
          disabled={!checked && selected.length >= MOST_COMPARED}
          className="size-4 cursor-pointer rounded-xs border border-gray-450 checked:border-transparent checked:bg-primary-solid disabled:opacity-40"
          onChange={() => select(widget, checked ? selected.filter((id) => id !== card.id) : [...selected, card.id])}
        />
        {checked && <Check aria-hidden className="pointer-events-none absolute start-px size-3.5 text-inverse" />}
        {t("compare")}
      </label>
      <button
        aria-label={`${t("notThis")}: ${card.title}`}
        className="min-h-8 rounded-sm hover:text-default"
        onClick={() => dismiss(widget, card.id)}
      >
        {t("notThis")}
      </button>
    </div>
  );
}

function Dismissed({ card }: { card: Card }): ReactNode {
  const { widget, t } = useWidget();
  const undo = useRef<HTMLButtonElement>(null);
  // The button that had the focus has just gone.
  useEffect(() => {
    if (document.hasFocus() && document.activeElement === document.body) undo.current?.focus({ preventScroll: true });
  }, []);
  return (
    <li className="flex aspect-square flex-col items-center justify-center gap-3 rounded-2xl border border-dashed border-strong p-3 text-center text-secondary">
      {t("dismissed")}
      <Action ref={undo} size="md" onClick={() => undoDismiss(widget, card.id)}>
        <Undo />
        {t("undo")}
      </Action>
    </li>
  );
}
