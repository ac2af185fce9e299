import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/notice";
import type { OrderStatus } from "@/lib/contracts/order";
import { orderDeskMessages } from "@/lib/i18n/messages";
import type { Order } from "@/lib/orders/order";
import { missingAddresses, missingChoices } from "@/lib/orders/parcels";

const TONES: Partial<Record<OrderStatus, Tone>> = { awaiting_payment: "warn", paid: "good" };

export function OrderBadges({ order, locale }: { order: Order; locale: string }): ReactNode {
  const t = orderDeskMessages(locale);
  const isSold = order.status === "paid" || order.status === "fulfilled";
  const [addresses, choices] = isSold ? [missingAddresses(order), missingChoices(order)] : [0, 0];
  return (
    <>
      <Badge tone={TONES[order.status]}>{t(order.status)}</Badge>
      {order.attention && <Badge tone="bad">{t(order.attention)}</Badge>}
      {order.isDue && order.status === "paid" && <Badge tone="bad">{t("due")}</Badge>}
      {addresses > 0 && <Badge tone="warn">{t("addressesMissing", { count: addresses })}</Badge>}
      {choices > addresses && <Badge tone="warn">{t("choicesMissing", { count: choices })}</Badge>}
      {order.isCapped && <Badge tone="bad">{t("capped")}</Badge>}
      {order.test && <Badge>{t("test")}</Badge>}
    </>
  );
}
