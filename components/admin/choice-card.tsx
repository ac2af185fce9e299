import type { ComponentProps, ReactNode } from "react";

/** A radio button with room to say what choosing it means. */
export function ChoiceCard({
  label,
  hint,
  ...props
}: { label: string; hint: string } & ComponentProps<"input">): ReactNode {
  return (
    <label className="flex items-start gap-3 rounded-box border p-3.5 has-checked:border-accent has-checked:bg-accent-soft has-enabled:cursor-pointer has-disabled:bg-sunken">
      <input type="radio" className="mt-1 size-4 shrink-0" {...props} />
      <span className="min-w-0">
        <span className="block font-medium">{label}</span>
        <span className="block text-sm text-muted wrap-anywhere">{hint}</span>
      </span>
    </label>
  );
}
