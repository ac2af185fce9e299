import { type ReactNode, useId } from "react";

export interface Pill {
  value: string;
  label: string;
  /** Struck through, with this reason for screen readers. */
  struck?: string;
  disabled?: boolean;
}

interface PillsProps {
  legend: string;
  hideLegend?: boolean;
  pills: Pill[];
  /** A list lets several be chosen. */
  chosen: string | string[] | undefined;
  onChoose: (value: string) => void;
  large?: boolean;
}

/** Real radio buttons or checkboxes, so that arrow keys and screen readers work as they do everywhere. */
export function Pills({ legend, hideLegend, pills, chosen, onChoose, large }: PillsProps): ReactNode {
  const name = useId();
  const several = Array.isArray(chosen);
  return (
    <fieldset className="min-w-0">
      <legend className={hideLegend ? "sr-only" : "mb-1.5 text-xs font-medium text-secondary"}>{legend}</legend>
      <div className="flex flex-wrap gap-2">
        {pills.map(({ value, label, struck, disabled }) => (
          <label key={value} className="relative max-w-full">
            <input
              type={several ? "checkbox" : "radio"}
              name={name}
              checked={several ? chosen.includes(value) : chosen === value}
              disabled={disabled}
              aria-label={struck && `${label} (${struck})`}
              onChange={() => onChoose(value)}
              className="peer absolute inset-0 size-full cursor-pointer opacity-0 disabled:cursor-not-allowed"
            />
            <span
              className={`pill ${large ? "min-h-10 px-4" : "min-h-9 px-3.5"} ${struck ? "text-secondary line-through" : ""}`}
            >
              {label}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
