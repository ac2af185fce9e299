import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  primary: "bg-accent text-on-accent hover:opacity-90",
  soft: "border bg-surface hover:bg-sunken",
  quiet: "text-muted hover:bg-sunken hover:text-ink",
  danger: "border bg-surface text-bad hover:bg-bad-soft",
};

interface Look {
  look?: keyof typeof LOOKS;
  small?: boolean;
}

function buttonClass({ look = "soft", small }: Look, extra = ""): string {
  const size = small ? "min-h-8 px-3 py-1 text-sm" : "min-h-11 px-4 py-2";
  const base = "inline-flex items-center justify-center gap-2 rounded-box font-medium transition disabled:opacity-50";
  return `${base} ${size} ${LOOKS[look]} ${extra}`;
}

export function Button({ look, small, className, ...props }: Look & ComponentProps<"button">): ReactNode {
  return <button className={buttonClass({ look, small }, className)} {...props} />;
}

export function LinkButton({ look, small, className, ...props }: Look & ComponentProps<"a">): ReactNode {
  return <a className={buttonClass({ look, small }, className)} {...props} />;
}
