"use client";

import type { ReactNode } from "react";
import { SelectField, TextField } from "@/components/ui/field";
import { type Option, Options } from "./options";
import { RowList, type RowListTexts } from "./row-list";

interface RateRowsProps {
  rates: { from?: string; to?: string; rate: number }[];
  currencies: Option[];
  shopCurrency: string;
  texts: RowListTexts & Record<"from" | "rate" | "to", string>;
}

export function RateRows({ rates, currencies, shopCurrency, texts }: RateRowsProps): ReactNode {
  return (
    <RowList
      initial={rates}
      texts={texts}
      renderRow={(row) => (
        <div className="grid items-end gap-3 sm:grid-cols-3">
          <SelectField name="from" label={texts.from} defaultValue={row?.from} required>
            <Options blank="" of={currencies} />
          </SelectField>
          <TextField inputMode="decimal" name="rate" label={texts.rate} defaultValue={row?.rate} required />
          <SelectField name="to" label={texts.to} defaultValue={row?.to ?? shopCurrency}>
            <Options of={currencies} />
          </SelectField>
        </div>
      )}
    />
  );
}
