import { Heart, Trash } from "@openai/apps-sdk-ui/components/Icon";
import type { ReactNode } from "react";
import type { SavedGift, Shortlist } from "@/components/bridge/results";
import { openGift } from "@/components/widgets/actions/gifts";
import { createOrder, type OrderItem } from "@/components/widgets/actions/orders";
import { removeEntry } from "@/components/widgets/actions/session";
import { GiftOptions, useGiftOptions } from "@/components/widgets/order/gift-options";
import { Action } from "@/components/widgets/parts/action";
import { EmptyState } from "@/components/widgets/parts/empty-state";
import { Heading } from "@/components/widgets/parts/heading";
import { LineItem } from "@/components/widgets/parts/line-item";
import { useWidget } from "@/components/widgets/state/hooks";
import { formatOptions } from "@/lib/i18n/format";
import { Removal } from "./removal";
import { ShareLink } from "./share-link";

export function ShortlistPage(): ReactNode {
  const { state, t } = useWidget();
  const { shortlist } = state;
  const items = shortlist?.shortlist ?? [];
  return (
    <section className="mx-auto max-w-xl space-y-4">
      <div className="flex items-baseline gap-3">
        <Heading>{t("shortlist")}</Heading>
        <p role="status" className="text-secondary">
          {t("giftCount", { count: items.length })}
        </p>
      </div>
      <Removal className="note" />
      {shortlist && items.length > 0 ? (
        <>
          <ul>
            {items.map((item) => (
              <Item key={JSON.stringify([item.giftId, item.variantId, item.for])} item={item} />
            ))}
          </ul>
          <Checkout list={shortlist} />
          {shortlist.shareUrl && <ShareLink address={shortlist.shareUrl} />}
        </>
      ) : (
        <EmptyState icon={<Heart />} title={t("emptyShortlist")} text={t("emptyShortlistAdvice")} />
      )}
    </section>
  );
}

function Item({ item }: { item: SavedGift }): ReactNode {
  const { widget, state, t, money } = useWidget();
  const { giftId, title, price, available } = item;
  const open = (): void => openGift(widget, { id: giftId, variantId: item.variantId, for: item.for ?? "" });

  function remove(): void {
    document.querySelector("h1")?.focus({ preventScroll: true });
    removeEntry(widget, item);
  }

  return (
    <LineItem
      image={item.image}
      title={
        price ? (
          <button className="line-clamp-2 text-start -outline-offset-2 hover:underline" onClick={open}>
            {title}
          </button>
        ) : (
          title
        )
      }
      details={[
        item.for && t("forName", { name: item.for }),
        formatOptions(item.options),
        !available && t(price ? "soldOut" : "noLongerSold"),
      ]}
      action={
        available &&
        !item.variantId && (
          <button className="text-link text-xs" aria-label={`${t("chooseOptions")}: ${title}`} onClick={open}>
            {t("chooseOptions")}
          </button>
        )
      }
      price={available && price ? money(price) : undefined}
    >
      <Action
        variant="ghost"
        uniform
        className="-me-2"
        aria-label={`${t("remove")}: ${title}`}
        loading={state.busy.includes(`save ${giftId}`)}
        onClick={remove}
      >
        <Trash />
      </Action>
    </LineItem>
  );
}

/** The same variant saved for two people is one line of two. */
function orderItems(items: SavedGift[]): OrderItem[] {
  const lines = new Map<string, OrderItem>();
  for (const { giftId, variantId } of items) {
    const key = JSON.stringify([giftId, variantId]);
    lines.set(key, { giftId, variantId, quantity: (lines.get(key)?.quantity ?? 0) + 1 });
  }
  return [...lines.values()];
}

function Checkout({ list }: { list: Shortlist }): ReactNode {
  const { widget, state, t, money } = useWidget();
  const options = useGiftOptions();
  const available = list.shortlist.filter((item) => item.available);
  const undecided = available.some(({ variantId }) => !variantId);

  function order(): void {
    const checked = options.check();
    if (checked) createOrder(widget, orderItems(available), { message: checked.message, deliverOn: checked.deliverOn });
  }

  return (
    <>
      <p className="flex items-baseline gap-2 border-t border-subtle pt-4">
        <span className="heading-xs">{t("total")}</span>
        <span className="text-xs text-secondary">{t("beforeShipping")}</span>
        <span className="heading-xs ms-auto whitespace-nowrap">{money(list.total)}</span>
      </p>
      {available.length > 0 && (
        <>
          <GiftOptions options={options} />
          <Action primary block size="xl" disabled={undecided} loading={state.busy.includes("order")} onClick={order}>
            {t("orderCount", { count: available.length })}
          </Action>
          {undecided && <p className="text-center text-xs text-secondary">{t("chooseOptionsFirst")}</p>}
        </>
      )}
    </>
  );
}
