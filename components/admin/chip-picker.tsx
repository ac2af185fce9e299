"use client";

import { type ReactNode, useState } from "react";
import { SelectField } from "@/components/ui/field";
import { Icon } from "./icon";
import { type Option, Options } from "./options";

interface ChipPickerProps {
  name: string;
  options: readonly Option[];
  initial?: readonly string[];
  texts: Record<"label" | "add" | "remove", string> & { hint?: string };
}

/** Several choices from a long list, sent as one comma-separated field. */
export function ChipPicker({ name, options, initial = [], texts }: ChipPickerProps): ReactNode {
  const [chosen, setChosen] = useState(initial);
  return (
    <div className="grid min-w-0 grid-cols-1 gap-2">
      <input type="hidden" name={name} value={chosen.join(",")} />
      <SelectField
        label={texts.label}
        hint={texts.hint}
        value=""
        onChange={({ currentTarget }) => setChosen([...chosen, currentTarget.value])}
      >
        <Options blank={texts.add} of={options.filter(({ value }) => !chosen.includes(value))} />
      </SelectField>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {chosen.map((value) => {
          const label = options.find((option) => option.value === value)?.label ?? value;
          return (
            <button
              key={value}
              type="button"
              aria-label={`${texts.remove}: ${label}`}
              onClick={() => setChosen(chosen.filter((other) => other !== value))}
              className="inline-flex min-h-8 items-center gap-1 rounded-full bg-accent-soft pr-2 pl-3 text-sm font-medium text-accent"
            >
              {label}
              <Icon name="close" className="size-4" />
            </button>
          );
        })}
      </div>
    </div>
  );
}
