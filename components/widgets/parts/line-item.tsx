import type { ReactNode } from "react";
import { Picture } from "./picture";

interface LineItemProps {
  image?: string;
  title: ReactNode;
  details: (string | false | undefined)[];
  action?: ReactNode;
  price?: string;
  children?: ReactNode;
}

/** One gift in a shortlist or an order. */
export function LineItem({ image, title, details, action, price, children }: LineItemProps): ReactNode {
  return (
    <li className="flex items-center gap-3 py-2.5">
      <Picture src={image} className="size-16 rounded-xl" />
      <div className="min-w-0 flex-1">
        <p className="line-clamp-2 font-medium">{title}</p>
        <p className="text-xs text-secondary">{details.filter(Boolean).join(" · ")}</p>
        {action}
      </div>
      <p className="font-medium whitespace-nowrap tabular-nums">{price}</p>
      {children}
    </li>
  );
}
