import type { ReactNode } from "react";

/** `share` is from 0 to 1, or undefined where the end is not known. */
export function ProgressBar({ label, share }: { label: string; share: number | undefined }): ReactNode {
  const percent = share === undefined ? undefined : Math.round(Math.min(1, share) * 100);
  return (
    <div className="grid gap-1.5 text-sm">
      <div className="flex justify-between gap-3">
        <span>{label}</span>
        {percent !== undefined && <span className="text-muted tabular-nums">{percent}%</span>}
      </div>
      <div role="progressbar" aria-label={label} aria-valuenow={percent} className="h-2 rounded-full bg-sunken">
        <div
          className={`h-full rounded-full bg-accent transition-[width] ${percent === undefined ? "opacity-50 motion-safe:animate-pulse" : ""}`}
          style={{ width: `${percent ?? 100}%` }}
        />
      </div>
    </div>
  );
}
