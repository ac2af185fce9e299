"use client";

import type { ReactNode } from "react";
import { TextField } from "@/components/ui/field";
import { ChipPicker } from "./chip-picker";
import type { Option } from "./options";
import { RowList, type RowListTexts } from "./row-list";

interface ZoneRowsProps {
  zones: { countries: string[]; price: number; freeOver?: number; workingDays: number }[];
  countries: Option[];
  texts: RowListTexts & Record<"countries" | "addCountry" | "price" | "freeOver" | "workingDays", string>;
}

/** A number field would drop the comma of "4,90" in a browser that writes "4.90". */
const AMOUNT = { inputMode: "decimal" } as const;

export function ZoneRows({ zones, countries, texts }: ZoneRowsProps): ReactNode {
  const pickerTexts = { label: texts.countries, add: texts.addCountry, remove: texts.remove };
  return (
    <RowList
      initial={zones}
      texts={texts}
      renderRow={(zone) => (
        <>
          <ChipPicker name="countries" options={countries} initial={zone?.countries} texts={pickerTexts} />
          <div className="grid items-end gap-3 sm:grid-cols-3">
            <TextField {...AMOUNT} name="price" label={texts.price} defaultValue={zone?.price} required />
            <TextField {...AMOUNT} name="freeOver" label={texts.freeOver} defaultValue={zone?.freeOver} />
            <TextField
              type="number"
              min={0}
              max={120}
              name="workingDays"
              label={texts.workingDays}
              defaultValue={zone?.workingDays}
              required
            />
          </div>
        </>
      )}
    />
  );
}
