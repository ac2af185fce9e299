"use client";

import { type ReactNode, useState } from "react";
import { TextField } from "@/components/ui/field";

interface ColourFieldProps {
  name: string;
  initial?: string;
  label: string;
  hint: string;
}

/** A picker cannot be blank, and a brand's colour is known by its code, so it has both. */
export function ColourField({ initial = "", ...field }: ColourFieldProps): ReactNode {
  const [colour, setColour] = useState(initial);
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-3">
      <TextField {...field} value={colour} onChange={({ currentTarget }) => setColour(currentTarget.value)} />
      <input
        type="color"
        aria-label={field.hint}
        value={/^#[\da-f]{6}$/i.test(colour) ? colour : "#b8234a"}
        onChange={({ currentTarget }) => setColour(currentTarget.value)}
        className="mt-6.5 h-11 w-14 cursor-pointer rounded-box border border-line-strong p-1.5"
      />
    </div>
  );
}
