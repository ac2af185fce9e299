import type { ReactNode } from "react";

export interface Option {
  value: string;
  label: string;
}

export function byLabel(options: readonly Option[], locale: string): Option[] {
  const { compare } = new Intl.Collator(locale);
  return options.toSorted((a, b) => compare(a.label, b.label));
}

/** A select's choices. `blank` labels a first one with no value. */
export function Options({ of, blank }: { of: readonly Option[]; blank?: string }): ReactNode {
  return (blank === undefined ? of : [{ value: "", label: blank }, ...of]).map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
