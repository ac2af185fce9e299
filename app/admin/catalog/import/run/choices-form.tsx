import type { ReactNode } from "react";
import type { Visit } from "@/app/admin/_lib/visit";
import { ActionForm } from "@/components/admin/action-form";
import { currencyOptions } from "@/components/admin/currency-options";
import { Disclosure } from "@/components/admin/disclosure";
import { Options } from "@/components/admin/options";
import { Choice, SelectField, TextField } from "@/components/ui/field";
import type { ImportChoices, ImportRefusal, ImportRun } from "@/lib/contracts/import";
import { languageName, LANGUAGES } from "@/lib/contracts/language";
import { importMessages, settingsMessages } from "@/lib/i18n/messages";
import { columnsOf } from "../column-choice";
import { ColumnRows } from "./column-rows";

const MAIN_COLUMNS = ["title", "price"] as const;
const MORE_COLUMNS = ["id", "description", "image", "url", "category", "tags", "stock", "sku"] as const;
const ENCODINGS = [
  "utf-8",
  "windows-1252",
  "windows-1251",
  "windows-1250",
  "windows-1254",
  "windows-1257",
  "macintosh",
  "shift_jis",
  "euc-kr",
  "gb18030",
];
const GRID = "grid grid-cols-1 items-end gap-4 sm:grid-cols-2";

function asksForColumns({ code, columns }: ImportRefusal): boolean {
  return columns !== undefined && !code.startsWith("currency");
}

function asksForCurrency({ code }: ImportRefusal): boolean {
  return code === "currency_needed" || code === "currency_conflict";
}

/** Nothing is wrong with the file: it only leaves something unsaid. */
export function isQuestion(refusal: ImportRefusal): boolean {
  return refusal.table !== undefined || asksForColumns(refusal) || asksForCurrency(refusal);
}

/** Checks the same source again. What a refusal asks for comes first, and the rest is folded away. */
export function ChoicesForm({ run, visit }: { run: ImportRun; visit: Visit }): ReactNode {
  const { locale } = visit;
  const t = importMessages(locale);
  const refusal = run.state === "refused" ? run.refusal : undefined;
  const needsCurrency = refusal && asksForCurrency(refusal);
  const currency = (
    <SelectField
      name="currency"
      label={t("currency")}
      defaultValue={run.choices.currency}
      required={refusal?.code === "currency_needed"}
    >
      <Options blank={needsCurrency ? "—" : t("detect")} of={currencyOptions(locale)} />
    </SelectField>
  );
  const columns = columnsOf(run);
  const sheets = (run.state === "done" && run.summary.table?.sheets) || [];
  const isPlain = run.state === "done" && run.summary.format === "plain";
  const settled = <ColumnRows columns={columns} only={({ doubt }) => !doubt} locale={locale} />;
  const rest = (
    <div className={GRID}>
      {!needsCurrency && currency}
      <ReadingFields choices={run.choices} locale={locale} />
    </div>
  );
  return (
    <ActionForm
      action="/admin/catalog/import/again"
      submit={t("checkAgain")}
      values={{ run: run.id }}
      look={refusal ? "primary" : "soft"}
    >
      {refusal && asksForColumns(refusal) && <ColumnFields refusal={refusal} choices={run.choices} locale={locale} />}
      {needsCurrency && currency}
      {refusal?.table && <ColumnRows columns={columns} only={({ doubt }) => doubt !== undefined} locale={locale} />}
      {sheets.length > 1 && (
        <fieldset className="grid gap-2 text-sm">
          <legend className="mb-2 font-medium">{t("sheets")}</legend>
          {sheets.map(({ name, read }) => (
            <Choice key={name} name="sheet" value={name} label={name} defaultChecked={read} />
          ))}
        </fieldset>
      )}
      {columns.length > 0 && (
        <Disclosure label={t(refusal ? "otherColumns" : "columns")} open={isPlain}>
          {settled}
        </Disclosure>
      )}
      <Disclosure
        label={t("readingOptions")}
        open={
          run.state === "done" &&
          run.summary.problems.some(({ code }) => code === "ambiguous_price" || code === "damaged_character")
        }
      >
        {rest}
      </Disclosure>
    </ActionForm>
  );
}

interface FieldsProps {
  choices: ImportChoices;
  locale: string;
}

function ColumnFields({ refusal, choices, locale }: FieldsProps & { refusal: ImportRefusal }): ReactNode {
  const t = importMessages(locale);
  const columns = [...new Set(refusal.columns)].map((column) => ({ value: column, label: column }));
  const needed = String(refusal.params.fields ?? refusal.params.field ?? "").split(",");
  return (
    <div className={GRID}>
      {[...MAIN_COLUMNS, ...MORE_COLUMNS].map((name) => (
        <SelectField
          key={name}
          name={`map.${name}`}
          label={t(`column_${name}`)}
          defaultValue={choices.map?.[name]}
          required={needed.includes(name)}
        >
          <Options blank={needed.includes(name) ? t("chooseColumn") : t("detect")} of={columns} />
        </SelectField>
      ))}
    </div>
  );
}

function ReadingFields({ choices, locale }: FieldsProps): ReactNode {
  const t = importMessages(locale);
  const marks = [
    { value: ".", label: "1,234.50" },
    { value: ",", label: "1.234,50" },
  ];
  return (
    <>
      <SelectField name="decimalMark" label={t("decimalMark")} defaultValue={choices.decimalMark}>
        <Options blank={t("detect")} of={marks} />
      </SelectField>
      <SelectField name="language" label={t("language")} defaultValue={choices.language}>
        <Options blank={t("detect")} of={LANGUAGES.map((value) => ({ value, label: languageName(value) }))} />
      </SelectField>
      <SelectField name="encoding" label={t("encoding")} defaultValue={choices.encoding}>
        <Options blank={t("detect")} of={ENCODINGS.map((value) => ({ value, label: value }))} />
      </SelectField>
      <TextField
        name="shopUrl"
        label={settingsMessages(locale)("url")}
        inputMode="url"
        defaultValue={choices.shopUrl}
      />
    </>
  );
}
