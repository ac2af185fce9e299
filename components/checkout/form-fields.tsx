import { Fragment, type ReactNode } from "react";
import { Choice, SelectField, TextField } from "@/components/ui/field";
import type { Money } from "@/lib/contracts/money";
import { FIELD_LENGTHS, type FieldName, type FormState, type TextToGive } from "@/lib/contracts/order-page";
import { formatCountry, formatMoney } from "@/lib/i18n/format";
import { checkoutMessages } from "@/lib/i18n/messages";
import { describeProblem } from "@/lib/i18n/order-notes";

export interface FormProps {
  form: FormState;
  locale: string;
}

interface FieldProps {
  name: FieldName;
  label: string;
  defaultValue: string;
  maxLength: number;
  required: boolean;
  autoFocus: boolean;
  error?: string;
}

/** A field as it was left, with what is wrong with it. The first wrong one takes the focus. */
export function fieldProps({ form, locale }: FormProps, name: FieldName, label: string, need?: "required"): FieldProps {
  const problem = form.problems[name];
  return {
    name,
    label: need ? label : `${label} (${checkoutMessages(locale)("optional")})`,
    defaultValue: form.typed[name] ?? "",
    maxLength: FIELD_LENGTHS[name],
    required: Boolean(need),
    autoFocus: Boolean(problem),
    error: problem && describeProblem(problem, locale),
  };
}

/** A box that is shown only once the server has found a reason to ask. */
export function Confirmation({
  form,
  locale,
  name,
  value = "yes",
}: FormProps & { name: "acceptLate" | "namesake"; value?: string }): ReactNode {
  const problem = form.problems[name];
  // What has been agreed stays agreed while another field is mended.
  if (!problem) return form.typed[name] && <input type="hidden" name={name} value={form.typed[name]} />;
  return (
    <div className="grid gap-2 rounded-box bg-warn-soft p-3 sm:col-span-2">
      <p role="alert" className="text-sm text-warn">
        {describeProblem(problem, locale)}
      </p>
      <Choice name={name} value={value} autoFocus label={checkoutMessages(locale)(name)} />
    </div>
  );
}

/** The texts of gifts that are made to order, under each gift's name. */
export function TextFields({ form, locale, texts }: FormProps & { texts: TextToGive[] }): ReactNode {
  const t = checkoutMessages(locale);
  return texts.map(({ name, label, required, maxLength, line, title }, index) => {
    const problem = form.problems[name];
    return (
      <Fragment key={name}>
        {texts[index - 1]?.line !== line && (
          <p className="-mb-2 text-sm text-muted wrap-anywhere sm:col-span-2">{title}</p>
        )}
        <TextField
          name={name}
          label={required ? label : `${label} (${t("optional")})`}
          defaultValue={form.typed[name] ?? ""}
          required={required}
          autoFocus={Boolean(problem)}
          autoComplete="off"
          dir="auto"
          hint={maxLength ? t("mostCharacters", { count: maxLength }) : undefined}
          error={problem && describeProblem(problem, locale)}
        />
      </Fragment>
    );
  });
}

export function AddressFields(props: FormProps): ReactNode {
  const t = checkoutMessages(props.locale);
  const wide = "sm:col-span-2";
  return (
    <>
      <TextField
        {...fieldProps(props, "line1", t("line1"), "required")}
        autoComplete="address-line1"
        className={wide}
      />
      <TextField {...fieldProps(props, "line2", t("line2"))} autoComplete="address-line2" />
      <TextField {...fieldProps(props, "city", t("city"), "required")} autoComplete="address-level2" />
      <TextField {...fieldProps(props, "region", t("region"))} autoComplete="address-level1" />
      {/* Whether it is needed depends on the country, which only the server checks. */}
      <TextField
        {...fieldProps(props, "postalCode", t("postalCode"), "required")}
        required={false}
        autoComplete="postal-code"
      />
      <Confirmation {...props} name="acceptLate" value={props.form.typed.country?.toUpperCase()} />
    </>
  );
}

interface CountryFieldProps extends FormProps {
  /** With `shipping`, where that tells the groups apart. */
  groups: { countries: string[]; shipping?: Money | null }[];
}

export function CountryField({ groups, ...props }: CountryFieldProps): ReactNode {
  const { locale } = props;
  const t = checkoutMessages(locale);
  const { compare } = new Intl.Collator(locale);
  const options = groups
    .flatMap(({ countries, shipping }, offer) =>
      countries.map((code) => ({ code, offer, shipping, country: formatCountry(code, locale) })),
    )
    .sort((a, b) => compare(a.country, b.country));
  const { maxLength, defaultValue, ...field } = fieldProps(props, "country", t("country"), "required");
  const chosen = options.length === 1 ? options[0] : options.find(({ code }) => code === defaultValue.toUpperCase());

  function labelOf(country: string, shipping?: Money | null): string {
    if (!shipping || groups.length === 1) return country;
    const price = formatMoney(shipping, locale);
    return t(shipping.amount > 0 ? "countryOption" : "countryOptionFree", { country, price });
  }

  return (
    <SelectField {...field} defaultValue={chosen?.code ?? ""} autoComplete="country" className="sm:col-span-2">
      {options.length !== 1 && <option value="">{t("chooseCountry")}</option>}
      {options.map(({ code, offer, country, shipping }) => (
        <option key={code} value={code} data-offer={offer}>
          {labelOf(country, shipping)}
        </option>
      ))}
    </SelectField>
  );
}

export function FieldGroup({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-3 text-lg font-semibold">{title}</legend>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">{children}</div>
    </fieldset>
  );
}
