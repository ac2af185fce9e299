import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/notice";
import type { OrderStatus } from "@/lib/contracts/order";
import { orderDeskMessages } from "@/lib/i18n/messages";
import type { Order } from "@/lib/orders/order";

const TONES: Partial<Record<OrderStatus, Tone>> = { awaiting_payment: "warn", paid: "good" };

export function OrderBadges({ order, locale }: { order: Order; locale: string }): ReactNode {
  const t = orderDeskMessages(locale);
  return (
    <>
      <Badge tone={TONES[order.status]}>{t(order.status)}</Badge>
      {order.attention && <Badge tone="bad">{t(order.attention)}</Badge>}
      {order.test && <Badge>{t("test")}</Badge>}
    </>
  );
}
