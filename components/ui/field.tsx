import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  hint?: string;
  error?: string;
  /** Applies to the label and the control together. */
  className?: string;
}

interface ControlProps {
  id: string;
  className: string;
  "aria-invalid": true | undefined;
  "aria-describedby": string | undefined;
}

export const CONTROL_CLASS =
  "min-h-11 w-full rounded-box border border-line-strong bg-surface px-3 py-2 placeholder:text-muted aria-invalid:border-bad disabled:opacity-60";

function Field({
  label,
  hint,
  error,
  className,
  control,
}: Labelled & { control(props: ControlProps): ReactNode }): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={`grid min-w-0 grid-cols-1 content-start gap-1.5 ${className ?? ""}`}>
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      {control({
        id,
        className: CONTROL_CLASS,
        "aria-invalid": error ? true : undefined,
        "aria-describedby": note ? `${id}-note` : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={`text-sm ${error ? "text-bad" : "text-muted"}`}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, error, className, ...props }: Labelled & ComponentProps<"input">): ReactNode {
  return <Field {...{ label, hint, error, className }} control={(own) => <input {...own} {...props} />} />;
}

export function TextArea({
  label,
  hint,
  error,
  className,
  ...props
}: Labelled & ComponentProps<"textarea">): ReactNode {
  return <Field {...{ label, hint, error, className }} control={(own) => <textarea rows={3} {...own} {...props} />} />;
}

export function SelectField({
  label,
  hint,
  error,
  className,
  ...props
}: Labelled & ComponentProps<"select">): ReactNode {
  return <Field {...{ label, hint, error, className }} control={(own) => <select {...own} {...props} />} />;
}

/** A checkbox, or with `type="radio"` one of several choices. */
export function Choice({ label, ...props }: { label: ReactNode } & ComponentProps<"input">): ReactNode {
  return (
    <label className="flex items-start gap-2.5">
      <input type="checkbox" className="mt-1 size-4 shrink-0" {...props} />
      <span className="min-w-0">{label}</span>
    </label>
  );
}
