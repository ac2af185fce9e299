import type { ReactNode } from "react";
import { useWidget } from "@/components/widgets/state/hooks";
import type { Money } from "@/lib/contracts/money";

export function Price({ price, approx }: { price: Money; approx?: Money }): ReactNode {
  const { money } = useWidget();
  return (
    <span className="inline-flex flex-wrap items-baseline gap-x-1.5 whitespace-nowrap">
      <span className="font-semibold">{money(price)}</span>
      {approx && <span className="text-xs text-secondary">≈ {money(approx)}</span>}
    </span>
  );
}
