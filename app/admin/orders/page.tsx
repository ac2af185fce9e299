import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { field } from "@/app/admin/_lib/fields";
import { link, MAIL_PATH, orderPath } from "@/app/admin/_lib/links";
import { openPage, type PageProps, type PageVisit } from "@/app/admin/_lib/page-guard";
import { ActionForm } from "@/components/admin/action-form";
import { Empty } from "@/components/admin/empty";
import { Icon } from "@/components/admin/icon";
import { Options } from "@/components/admin/options";
import { Pager } from "@/components/admin/pager";
import { Button, LinkButton } from "@/components/ui/button";
import { SelectField, TextField } from "@/components/ui/field";
import { Thumbnail } from "@/components/ui/thumbnail";
import { toMoney } from "@/lib/contracts/money";
import { ORDER_STATUSES } from "@/lib/contracts/order";
import { formatDay, formatMoney, formatTime } from "@/lib/i18n/format";
import { orderDeskMessages, shellMessages } from "@/lib/i18n/messages";
import { listOrders } from "@/lib/orders/merchant/list";
import { type Order, totalOf } from "@/lib/orders/order";
import { Troubles } from "../troubles";
import { OrderBadges } from "./order-badges";
import { orderFilter } from "./order-filter";

export default async function OrdersPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/orders", props);
  const { shop, locale, query, here } = visit;
  const t = orderDeskMessages(locale);
  const { orders, total, page, pages } = await listOrders(shop, orderFilter(visit), Number(query.get("page")));
  // The button cancels them all, so it must not stand above a part of them.
  const listsAllCapped =
    query.get("status") === "capped" && !["search", "from", "to"].some((name) => field(query, name));
  const download = (
    <LinkButton href={link(`/admin/orders/export?${query}`, { page: null, done: null })}>
      <Icon name="download" />
      {t("export")}
    </LinkButton>
  );
  return (
    <ConsolePage
      visit={visit}
      section="orders"
      title={shellMessages(locale)("orders")}
      lead={t("count", { count: total })}
      aside={download}
    >
      <Troubles visit={visit} />
      <Filters visit={visit} />
      {listsAllCapped && total > 0 && (
        <ActionForm
          action="/admin/orders/release"
          submit={t("release")}
          confirm={t("releaseConfirm")}
          values={{ back: "/admin/orders" }}
        />
      )}
      {total === 0 ? (
        <Empty>{t("none")}</Empty>
      ) : (
        <ul className="divide-y overflow-hidden rounded-box border bg-surface">
          {orders.map((order) => (
            <OrderRow key={order.number} order={order} visit={visit} />
          ))}
        </ul>
      )}
      <Pager locale={locale} page={page} pages={pages} here={here} />
      <a href={MAIL_PATH} className="justify-self-start text-sm text-muted underline underline-offset-2">
        {t("testMail")}
      </a>
    </ConsolePage>
  );
}

function Filters({ visit: { locale, query } }: { visit: PageVisit }): ReactNode {
  const t = orderDeskMessages(locale);
  const shell = shellMessages(locale);
  const statuses = (["attention", "capped", ...ORDER_STATUSES] as const).map((value) => ({ value, label: t(value) }));
  return (
    <form role="search" className="grid grid-cols-2 items-end gap-3 xl:grid-cols-[3fr_3fr_2fr_2fr_auto]">
      <TextField
        type="search"
        name="search"
        label={t("search")}
        defaultValue={field(query, "search")}
        className="max-sm:col-span-2"
      />
      <SelectField
        name="status"
        label={t("status")}
        defaultValue={field(query, "status")}
        className="max-sm:col-span-2"
      >
        <Options blank={shell("all")} of={statuses} />
      </SelectField>
      <TextField type="date" name="from" label={t("from")} defaultValue={field(query, "from")} />
      <TextField type="date" name="to" label={t("to")} defaultValue={field(query, "to")} />
      <Button className="max-xl:col-span-2">{shell("search")}</Button>
    </form>
  );
}

function OrderRow({ order, visit: { locale, storefront } }: { order: Order; visit: PageVisit }): ReactNode {
  const [first, ...others] = order.lines;
  const t = orderDeskMessages(locale);
  const recipients = order.addresses.map(({ name }) => name).filter((name) => name !== order.buyerName);
  const delivery = [
    order.deliverOn &&
      t(order.deliverOnChecked ? "deliverBy" : "wantedBy", { day: formatDay(order.deliverOn, locale) }),
    recipients.length > 0 && t("forRecipients", { names: recipients.join(", ") }),
  ].filter(Boolean);
  const time = formatTime(order.createdAt, locale, storefront.settings.timeZone);
  return (
    <li>
      <a href={orderPath(order.number)} className="flex items-start gap-3 p-3 -outline-offset-2 hover:bg-sunken sm:p-4">
        <Thumbnail src={first?.image ?? null} className="size-12" />
        <span className="grid min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto] gap-x-4 gap-y-1 text-sm">
          <span className="truncate">
            <span className="font-semibold">{order.number}</span> {order.company ?? order.buyerName}
          </span>
          <span className="text-right font-semibold tabular-nums">
            {formatMoney(toMoney(totalOf(order), order.currency), locale)}
          </span>
          <span className="truncate text-muted max-sm:col-span-2">
            {time} · {first?.title} {others.length > 0 && `+${others.length}`}
          </span>
          <span className="flex flex-wrap gap-1.5 max-sm:col-span-2 sm:justify-end">
            <OrderBadges order={order} locale={locale} />
          </span>
          {delivery.length > 0 && <span className="col-span-2 truncate">{delivery.join(" · ")}</span>}
        </span>
      </a>
    </li>
  );
}
