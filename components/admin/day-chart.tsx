import type { ReactNode } from "react";
import { formatDay } from "@/lib/i18n/format";

interface DayChartProps {
  days: { day: string; count: number }[];
  label: string;
  locale: string;
}

/** A column for each day. A screen reader gets the same figures as a table. */
export function DayChart({ days, label, locale }: DayChartProps): ReactNode {
  const most = Math.max(1, ...days.map(({ count }) => count));
  const ends = [...days.slice(0, 1), ...days.slice(-1)];
  return (
    <div className="relative">
      <div aria-hidden className="text-xs text-muted">
        <div className="border-b border-dashed pb-0.5 tabular-nums">{most.toLocaleString(locale)}</div>
        <div className="flex h-36 border-b">
          {days.map(({ day, count }) => (
            <div
              key={day}
              title={`${formatDay(day, locale)}: ${count.toLocaleString(locale)}`}
              className="flex min-w-0 flex-1 items-end justify-center hover:bg-sunken"
            >
              <div className="w-3/4 rounded-t-sm bg-accent" style={{ height: `${(100 * count) / most}%` }} />
            </div>
          ))}
        </div>
        <div className="mt-1.5 flex justify-between">
          {ends.map(({ day }) => (
            <span key={day}>{formatDay(day, locale)}</span>
          ))}
        </div>
      </div>
      <div className="sr-only">
        <table>
          <caption>{label}</caption>
          <tbody>
            {days
              .filter(({ count }) => count > 0)
              .map(({ day, count }) => (
                <tr key={day}>
                  <th scope="row">{formatDay(day, locale)}</th>
                  <td>{count}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
