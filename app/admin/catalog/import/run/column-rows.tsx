import type { ReactNode } from "react";
import { Options } from "@/components/admin/options";
import { CONTROL_CLASS } from "@/components/ui/field";
import type { ReportedColumn } from "@/lib/contracts/import";
import { importMessages } from "@/lib/i18n/messages";
import { IGNORE, choiceOf } from "../column-choice";

const FIELDS = [
  "title",
  "price",
  "sale_price",
  "was_price",
  "discount_percent",
  "discount_amount",
  "sale_starts",
  "sale_ends",
  "currency",
  "stock",
  "in_stock",
  "sold_out",
  "track_stock",
  "backorders",
  "available_on",
  "lead_days",
  "published",
  "hidden",
  "status",
  "id",
  "parent",
  "sku",
  "options",
  "description",
  "category",
  "tags",
  "vendor",
  "image",
  "url",
  "min_age",
  "alcohol",
  "allergens",
  "delivery",
  "personalisation",
] as const;
const MOST_COLUMNS = 200;

interface ColumnRowsProps {
  columns: ReportedColumn[];
  /** Which of them to show. */
  only(column: ReportedColumn): boolean;
  locale: string;
}

/** Each column with a few of its values, and what it is read as. */
export function ColumnRows({ columns, only, locale }: ColumnRowsProps): ReactNode {
  const t = importMessages(locale);
  const fields = FIELDS.map((value) => ({ value, label: t(`column_${value}`) }));
  const labelOf = (names: string[]): string =>
    [...new Set(names.map((name) => fields.find(({ value }) => value === name)?.label ?? t("otherDetail")))].join(", ");
  return (
    <ul className="grid grid-cols-1 divide-y">
      {columns.map((column, place) => {
        const { name, samples, doubt, chosen } = column;
        if (!only(column) || (place >= MOST_COLUMNS && !chosen && !doubt)) return null;
        const choice = choiceOf(column);
        const automatic = chosen
          ? t("detect")
          : column.fields.length > 0
            ? t("readAs", { field: labelOf(column.fields) })
            : t("notUsed");
        const options = [{ value: IGNORE, label: t("ignoreColumn") }, ...fields];
        if (choice && !options.some(({ value }) => value === choice))
          options.push({ value: choice, label: labelOf(column.fields) });
        return (
          <li key={name} className="grid grid-cols-1 items-center gap-x-4 gap-y-1.5 py-3 sm:grid-cols-2">
            <div className="min-w-0 text-sm">
              <label htmlFor={`column-${place}`} className="font-medium wrap-anywhere">
                {name}
              </label>
              <p className="truncate text-muted">{samples.join(" · ")}</p>
              {doubt && <p className="text-warn">{t(`doubt_${doubt}`)}</p>}
            </div>
            <select
              id={`column-${place}`}
              name={`column.${place}`}
              defaultValue={choice}
              required={doubt !== undefined}
              className={CONTROL_CLASS}
            >
              <Options blank={doubt ? t("chooseMeaning") : automatic} of={options} />
            </select>
          </li>
        );
      })}
    </ul>
  );
}
