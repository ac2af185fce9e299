import type { ReactNode } from "react";

const TONES = {
  neutral: "bg-sunken text-ink",
  good: "bg-good-soft text-good",
  warn: "bg-warn-soft text-warn",
  bad: "bg-bad-soft text-bad",
};

export type Tone = keyof typeof TONES;

export function Notice({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <div
      role={tone === "bad" ? "alert" : "status"}
      className={`rounded-box px-4 py-3 text-sm wrap-anywhere ${TONES[tone]}`}
    >
      {children}
    </div>
  );
}

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={`inline-block rounded-full px-2.5 py-0.5 text-xs font-medium whitespace-nowrap ${TONES[tone]}`}>
      {children}
    </span>
  );
}
