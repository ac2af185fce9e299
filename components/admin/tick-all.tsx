"use client";

import type { ReactNode } from "react";
import { Choice } from "@/components/ui/field";

/** Ticks or clears the checkboxes of one name in its form. */
export function TickAll({ of, label }: { of: string; label: string }): ReactNode {
  return (
    <Choice
      label={label}
      onChange={({ currentTarget: { form, checked } }) => {
        for (const box of form?.querySelectorAll<HTMLInputElement>(`[name=${of}]`) ?? []) box.checked = checked;
      }}
    />
  );
}
