import type { ReactNode } from "react";

export function Panel({
  title,
  className = "",
  children,
}: {
  title?: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={`min-w-0 rounded-box border bg-surface p-4 sm:p-6 ${className}`}>
      {title && <h2 className="mb-4 text-lg font-semibold">{title}</h2>}
      {children}
    </section>
  );
}
