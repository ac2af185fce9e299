import type { ReactNode } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import type { OrderStatusView, ParcelView } from "@/lib/contracts/order-page";
import { checkoutMessages } from "@/lib/i18n/messages";
import { Copyable } from "./copyable";

/** Who has answered, and what each gets. Parcels that are alike and still wait share one row. */
export function ParcelList({ view: { order, buyer }, locale }: { view: OrderStatusView; locale: string }): ReactNode {
  const t = checkoutMessages(locale);
  if (!buyer?.parcels.length) return null;
  const isLike = (a: ParcelView, b: ParcelView): boolean =>
    a === b || (!a.name && !b.name && !a.link && a.contents.join() === b.contents.join());
  const rows = buyer.parcels.filter((parcel, _, all) => all.find((other) => isLike(parcel, other)) === parcel);
  return (
    <Panel title={t("recipients")}>
      <ul className="divide-y">
        {rows.map((parcel) => {
          const count = buyer.parcels.filter((other) => isLike(parcel, other)).length;
          return (
            <li key={parcel.number} className="grid grid-cols-1 gap-2 py-3 first:pt-0 last:pb-0">
              <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
                <div className="min-w-0 wrap-anywhere">
                  <p className={parcel.name ? "font-medium" : "font-medium text-warn"}>
                    {parcel.name ?? t("notAnswered", { count })}
                  </p>
                  <p className="text-sm whitespace-pre-line text-muted">{parcel.contents.join("\n")}</p>
                </div>
                <ParcelActions parcel={parcel} path={`/orders/${order.orderId}`} buyerKey={buyer.key} locale={locale} />
              </div>
              {parcel.link && <p className="text-sm text-muted">{t("parcelLink")}</p>}
              {[parcel.link, parcel.tracking].map((text) => text && <Copyable key={text} text={text} />)}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

function ParcelActions({
  parcel,
  path,
  buyerKey,
  locale,
}: {
  parcel: ParcelView;
  path: string;
  buyerKey: string;
  locale: string;
}): ReactNode {
  const t = checkoutMessages(locale);
  if (parcel.canEdit) {
    return (
      <LinkButton small href={`${path}/details?parcel=${parcel.number}&key=${buyerKey}`}>
        {t(parcel.name ? "changeAddress" : "enterAddress")}
      </LinkButton>
    );
  }
  if (!parcel.canFree) return null;
  return (
    <details className="text-sm open:w-full">
      <summary className="list-none py-1 text-muted underline underline-offset-2">{t("wrongPerson")}</summary>
      <form method="post" action={`${path}/free`} className="mt-1 grid justify-items-start gap-2">
        <input type="hidden" name="key" value={buyerKey} />
        <input type="hidden" name="parcel" value={parcel.number} />
        <p className="text-muted">{t("freeNote")}</p>
        <Button type="submit" look="danger" small>
          {t("free")}
        </Button>
      </form>
    </details>
  );
}
