import type { ReactNode } from "react";
import { Icon } from "./icon";

export function Disclosure({
  label,
  open,
  children,
}: {
  label: string;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={open} className="min-w-0 [&[open]>summary>svg]:rotate-90">
      <summary className="flex min-h-8 list-none items-center gap-1 text-sm font-medium">
        <Icon name="next" className="size-4 text-muted transition" />
        {label}
      </summary>
      <div className="mt-3 grid grid-cols-1 gap-4">{children}</div>
    </details>
  );
}
