import type { ReactNode } from "react";

export interface Tab {
  href: string;
  label: string;
  isCurrent: boolean;
}

/** Links that wrap, so that none hides off the edge of a phone. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1.5">
      {tabs.map(({ href, label, isCurrent }) => (
        <a
          key={href}
          href={href}
          aria-current={isCurrent ? "page" : undefined}
          className="rounded-full border bg-surface px-2.5 py-1.5 text-sm font-medium hover:bg-sunken aria-[current]:border-ink aria-[current]:bg-ink aria-[current]:text-page sm:px-3.5"
        >
          {label}
        </a>
      ))}
    </nav>
  );
}
