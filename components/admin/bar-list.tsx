import type { ReactNode } from "react";

export interface Bar {
  label: string;
  value: number;
  /** Beside the figure. */
  note?: string;
  /** The part of the value that went wrong, drawn darker. */
  failed?: number;
  /** Under the bar. */
  detail?: ReactNode;
}

/** A bar chart that is also a plain list: every figure is written out, and the bars only repeat them. */
export function BarList({ bars, most, locale }: { bars: Bar[]; most: number; locale: string }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-3.5">
      {bars.map(({ label, value, note, failed = 0, detail }, index) => (
        <li key={index} className="grid grid-cols-1 gap-1.5 text-sm">
          <div className="flex flex-wrap items-baseline justify-end gap-x-2">
            <span className="min-w-0 flex-1 basis-28 wrap-anywhere">{label}</span>{" "}
            {note && <span className="text-xs text-muted">{note}</span>}{" "}
            <span className="font-semibold tabular-nums">{value.toLocaleString(locale)}</span>
          </div>
          <div aria-hidden className="h-2 rounded-full bg-sunken">
            <div
              className="flex h-full justify-end overflow-hidden rounded-full bg-accent"
              style={{ width: `${(100 * value) / most}%` }}
            >
              {failed > 0 && <div className="min-w-1 bg-ink" style={{ width: `${(100 * failed) / value}%` }} />}
            </div>
          </div>
          {detail}
        </li>
      ))}
    </ul>
  );
}
