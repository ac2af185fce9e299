import type { ReactNode } from "react";

export type Fact = [label: string, value: ReactNode];

/** Facts with no value are left out. */
export function Facts({ of }: { of: Fact[] }): ReactNode {
  return (
    <dl className="grid grid-cols-[min(38%,11rem)_minmax(0,1fr)] gap-x-4 gap-y-2.5 text-sm">
      {of
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="contents">
            <dt className="text-muted wrap-anywhere">{label}</dt>
            <dd className="whitespace-pre-line wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
