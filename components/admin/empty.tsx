import type { ReactNode } from "react";

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="rounded-box border border-dashed px-4 py-8 text-center text-sm text-muted">{children}</p>;
}
