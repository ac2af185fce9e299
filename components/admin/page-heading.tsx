import type { ReactNode } from "react";
import { Icon } from "./icon";

export interface PageHeadingProps {
  title: string;
  lead?: string;
  parent?: { href: string; label: string };
  /** Buttons or badges beside the title. */
  aside?: ReactNode;
}

export function PageHeading({ title, lead, parent, aside }: PageHeadingProps): ReactNode {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <div className="min-w-0">
        {parent && (
          <a
            href={parent.href}
            className="mb-1 -ml-1 inline-flex min-h-6 items-center text-sm text-muted hover:text-ink"
          >
            <Icon name="previous" className="size-4" />
            {parent.label}
          </a>
        )}
        <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
        {lead && <p className="mt-1 max-w-2xl text-muted wrap-anywhere">{lead}</p>}
      </div>
      {aside && <div className="flex flex-wrap items-center gap-2">{aside}</div>}
    </div>
  );
}
