import type { ReactNode } from "react";
import { Icon } from "@/components/admin/icon";
import { homeMessages } from "@/lib/i18n/messages";
import { readFeed } from "@/lib/importer/feed";
import { countFailedMail } from "@/lib/mail/outbox";
import { checkoutMode } from "@/lib/orders/checkout-mode";
import { countOrders } from "@/lib/orders/merchant/list";
import { MAIL_PATH } from "./_lib/links";
import type { Visit } from "./_lib/visit";

/** What has gone wrong and waits for the merchant, each a link to where it is mended. */
export async function Troubles({ visit: { shop, locale, storefront } }: { visit: Visit }): Promise<ReactNode> {
  const flagged = Object.values(await countOrders(shop, { attention: true })).reduce((sum, count) => sum + count);
  const capped = (await countOrders(shop, { capped: true })).awaiting_payment;
  const cannotShip = checkoutMode(storefront) === "stripe" && storefront.settings.zones.length === 0;
  const lacksSeller =
    !storefront.settings.legalDetails && (await shop.db.counter.count({ where: { name: "invoice" } })) > 0;
  const troubles = [
    { key: "stripeNeedsZones", count: Number(cannotShip), href: "/admin/settings/shipping" },
    { key: "invoiceNeedsSeller", count: Number(lacksSeller), href: "/admin/settings/checkout" },
    { key: "flaggedOrders", count: flagged, href: "/admin/orders?status=attention" },
    { key: "cappedOrders", count: capped, href: "/admin/orders?status=capped" },
    { key: "failedMail", count: await countFailedMail(shop.db), href: MAIL_PATH },
    { key: "failedRefresh", count: (await readFeed(shop.db))?.failure ? 1 : 0, href: "/admin/settings/feed" },
  ] as const;
  return troubles
    .filter(({ count }) => count > 0)
    .map(({ key, count, href }) => (
      <a
        key={key}
        href={href}
        className="flex items-center justify-between gap-3 rounded-box bg-bad-soft px-4 py-3 text-sm font-medium text-bad hover:underline"
      >
        {homeMessages(locale)(key, { count })}
        <Icon name="next" />
      </a>
    ));
}
