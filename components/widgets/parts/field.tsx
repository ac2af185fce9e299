import { ChevronDown } from "@openai/apps-sdk-ui/components/Icon";
import { type ComponentProps, type KeyboardEvent, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  error?: string | false;
  className?: string;
}

interface ControlProps {
  id: string;
  className: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string;
}

export function Field({
  label,
  error,
  className = "",
  children,
}: Labelled & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const invalid = error ? { "aria-invalid": true, "aria-describedby": `${id}-error` } : {};
  return (
    <div className={`min-w-0 ${className}`}>
      <label htmlFor={id} className="mb-1.5 block text-xs font-medium text-secondary">
        {label}
      </label>
      {children({ id, className: "control", ...invalid })}
      {error && (
        <p id={`${id}-error`} role="alert" className="error-text mt-1.5">
          {error}
        </p>
      )}
    </div>
  );
}

type TextFieldProps = Labelled &
  Omit<ComponentProps<"input">, "onChange"> & { onChange: (value: string) => void; onEnter?: () => void };

/** Handles Enter itself, since a sandboxed frame may not submit forms. */
export function TextField({ label, error, className, onChange, onEnter, ...input }: TextFieldProps): ReactNode {
  function onKeyDown(event: KeyboardEvent): void {
    // While Japanese is being composed, Enter only picks a word.
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onEnter?.();
  }
  return (
    <Field label={label} error={error} className={className}>
      {(control) => (
        <input {...control} {...input} onChange={(event) => onChange(event.target.value)} onKeyDown={onKeyDown} />
      )}
    </Field>
  );
}

interface SelectFieldProps extends Labelled {
  value: string;
  options: [value: string, label: string][];
  onChange: (value: string) => void;
}

export function SelectField({ value, options, onChange, ...field }: SelectFieldProps): ReactNode {
  return (
    <Field {...field}>
      {({ id }) => (
        <div className="relative">
          <select
            id={id}
            className="control truncate pe-8"
            value={value}
            onChange={(event) => onChange(event.target.value)}
          >
            {options.map(([option, label]) => (
              <option key={option} value={option}>
                {label}
              </option>
            ))}
          </select>
          <ChevronDown aria-hidden className="pointer-events-none absolute end-2.5 top-3 size-4 text-secondary" />
        </div>
      )}
    </Field>
  );
}
