import type { ReactNode } from "react";

export interface Figure {
  label: string;
  value: number;
  href?: string;
}

export function Figures({ of, locale }: { of: Figure[]; locale: string }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {of.map(({ label, value, href }) => {
        const Tile = href ? "a" : "div";
        return (
          <Tile key={label} href={href} className="rounded-box border bg-surface p-4 [[href]]:hover:bg-sunken">
            <span className="block text-2xl font-semibold tabular-nums">{value.toLocaleString(locale)}</span>{" "}
            <span className="block text-sm text-muted wrap-anywhere">{label}</span>
          </Tile>
        );
      })}
    </div>
  );
}
