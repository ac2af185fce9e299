import type { ReactNode } from "react";
import type { Card } from "@/components/bridge/results";
import { openGift } from "@/components/widgets/actions/gifts";
import { Action } from "@/components/widgets/parts/action";
import { Picture } from "@/components/widgets/parts/picture";
import { Price } from "@/components/widgets/parts/price";
import { useWidget } from "@/components/widgets/state/hooks";
import { formatDay } from "@/lib/i18n/format";

interface GiftCardProps {
  card: Card;
  /** Controls that lie over the picture. */
  overlay?: ReactNode;
  footer?: ReactNode;
}

/** The price and the button sit at the bottom, so they line up across a row whatever the length of the text. */
export function GiftCard({ card, overlay, footer }: GiftCardProps): ReactNode {
  const { widget, t, locale, layout } = useWidget();
  const open = (): void => openGift(widget, { id: card.id, url: card.url });
  const arrival = card.arrivesBy && t("arrivesBy", { day: formatDay(card.arrivesBy, locale) });
  const note = card.delivery === "digital" ? t("byEmail") : arrival;
  return (
    <li data-card={card.id} className="relative flex min-w-0 snap-start flex-col">
      {/* A larger target for pointers; the button below is the same action for everyone else. */}
      <div className="cursor-pointer" onClick={open}>
        <Picture src={card.image} />
        <h2 className="mt-3 line-clamp-2 font-semibold" title={card.title}>
          {card.title}
        </h2>
      </div>
      <p className={`mt-1 text-[0.8125rem]/[1.125rem] text-secondary ${layout === "inline" ? "line-clamp-5" : ""}`}>
        {card.reason}
      </p>
      <p className="mt-auto flex flex-wrap-reverse items-baseline justify-between gap-x-2 pt-2 pb-2.5">
        <Price price={card.price} was={card.wasPrice} approx={card.approxPrice} />
        {note && <span className="text-xs text-secondary">{note}</span>}
      </p>
      <Action block data-gift={card.id} aria-label={`${t("viewDetails")}: ${card.title}`} onClick={open}>
        {t("viewDetails")}
      </Action>
      {footer}
      {overlay}
    </li>
  );
}
