import type { ReactNode } from "react";
import { Thumbnail } from "@/components/ui/thumbnail";
import type { OrderLine } from "@/lib/contracts/order";
import { formatMoney } from "@/lib/i18n/format";
import { lineDetails } from "@/lib/i18n/order-notes";

interface OrderLinesProps {
  lines: OrderLine[];
  locale: string;
  /** More about the line at that index. */
  extra?(index: number): ReactNode;
}

export function OrderLines({ lines, locale, extra }: OrderLinesProps): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-4">
      {lines.map(({ image, title, quantity, unitPrice, total, ...line }, index) => (
        <li key={index} className="flex items-start gap-3">
          <Thumbnail src={image} />
          <div className="min-w-0 flex-1 wrap-anywhere">
            <p className="line-clamp-3 leading-snug font-medium">{title}</p>
            <p className="text-sm whitespace-pre-line text-muted">{lineDetails(line, locale).join("\n")}</p>
            <p className="text-sm text-muted">{`${quantity} × ${formatMoney(unitPrice, locale)}`}</p>
            {extra?.(index)}
          </div>
          <p className="shrink-0 leading-snug font-medium tabular-nums">{formatMoney(total, locale)}</p>
        </li>
      ))}
    </ul>
  );
}

export function GiftMessage({ label, message }: { label: string; message: string | null }): ReactNode {
  if (!message) return null;
  return (
    <figure>
      <figcaption className="mb-1 text-sm text-muted">{label}</figcaption>
      <blockquote
        dir="auto"
        className="border-s-3 border-accent ps-3 font-serif text-lg wrap-anywhere whitespace-pre-line"
      >
        {message}
      </blockquote>
    </figure>
  );
}
