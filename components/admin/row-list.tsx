"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Icon } from "./icon";

export type RowListTexts = Record<"addRow" | "remove" | "empty", string>;

interface RowListProps<Row> {
  initial: readonly Row[];
  texts: RowListTexts;
  /** A new row has no values. Every row uses the same field names, so a form sends them as lists. */
  renderRow(row: Row | undefined): ReactNode;
}

export function RowList<Row>({ initial, texts, renderRow }: RowListProps<Row>): ReactNode {
  const [rows, setRows] = useState(initial.map((_, index) => index));
  const [nextRow, setNextRow] = useState(initial.length);

  function add(): void {
    setRows([...rows, nextRow]);
    setNextRow(nextRow + 1);
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      {rows.length === 0 && <p className="rounded-box bg-sunken px-4 py-3 text-sm">{texts.empty}</p>}
      {rows.map((row) => (
        <div key={row} className="grid grid-cols-1 gap-3 rounded-box border p-4">
          {renderRow(initial[row])}
          <Button
            type="button"
            look="danger"
            small
            className="justify-self-end"
            onClick={() => setRows(rows.filter((other) => other !== row))}
          >
            {texts.remove}
          </Button>
        </div>
      ))}
      <Button type="button" small className="justify-self-start" onClick={add}>
        <Icon name="plus" className="size-4" />
        {texts.addRow}
      </Button>
    </div>
  );
}
