import type { ReactNode } from "react";
import { useWidget } from "@/components/widgets/state/hooks";
import type { Money } from "@/lib/contracts/money";

export function Price({ price, was, approx }: { price: Money; was?: Money; approx?: Money }): ReactNode {
  const { money } = useWidget();
  return (
    <span className="inline-flex flex-wrap items-baseline gap-x-1.5 whitespace-nowrap">
      <span className="font-semibold">{money(price)}</span>
      {was && <WasPrice price={was} />}
      {approx && <span className="text-xs text-secondary">≈ {money(approx)}</span>}
    </span>
  );
}

export function WasPrice({ price }: { price: Money }): ReactNode {
  const { t, money } = useWidget();
  return (
    <s className="relative text-xs text-secondary">
      <span className="sr-only">{t("wasPrice")} </span>
      {money(price)}
    </s>
  );
}
