import { useEffect } from "react";
import type { Order } from "@/components/bridge/results";
import { refreshOrder } from "@/components/widgets/actions/orders";
import { useWidget } from "@/components/widgets/state/hooks";

const FIRST_WAIT_MS = 2_000;
const LONGEST_WAIT_MS = 30_000;
const MOST_CHECKS = 60;
const OPEN_STATUSES = ["pending", "awaiting_payment", "paid"];

export function isOpen({ status }: Order): boolean {
  return OPEN_STATUSES.includes(status);
}

/**
 * Reads an open order's status, ever more slowly, for a limited time. It starts afresh when the shopper opens the
 * order page (`visits`) or comes back from it.
 */
export function useOrderUpdates(order: Order, visits: number): void {
  const { widget } = useWidget();
  const { orderId } = order;
  const following = isOpen(order) && widget.bridge.can("callTool");

  useEffect(() => {
    if (!following) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let checks = 0;

    function schedule(waitMs: number): void {
      clearTimeout(timer);
      if (checks < MOST_CHECKS) timer = setTimeout(() => void check(), waitMs);
    }
    async function check(): Promise<void> {
      if (document.hidden) return;
      checks += 1;
      // A check that fails leaves the last known status on screen.
      await refreshOrder(widget, orderId).catch(() => undefined);
      schedule(Math.min(FIRST_WAIT_MS * 1.15 ** checks, LONGEST_WAIT_MS));
    }
    function onVisibilityChange(): void {
      checks = 0;
      schedule(0);
    }

    schedule(FIRST_WAIT_MS);
    document.addEventListener("visibilitychange", onVisibilityChange);
    return () => {
      checks = MOST_CHECKS;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", onVisibilityChange);
    };
  }, [widget, orderId, following, visits]);
}
