import type { ReactNode } from "react";
import { Icon } from "./icon";

interface ChecklistStepProps {
  number: number;
  title: string;
  text: string;
  /** Given once the step is done, as the word for that. */
  done?: string | false;
  aside?: ReactNode;
  children?: ReactNode;
}

export function ChecklistStep({ number, title, text, done, aside, children }: ChecklistStepProps): ReactNode {
  return (
    <li className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-4 p-4 sm:gap-x-4 sm:p-6">
      <span
        className={`grid size-8 place-items-center rounded-full text-sm font-semibold ${done ? "bg-good-soft text-good" : "bg-accent-soft text-accent"}`}
      >
        {done ? <Icon name="check" /> : number}
        {done && <span className="sr-only">{done}</span>}
      </span>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div className="min-w-0 flex-1 basis-56">
          <h3 className="font-semibold">{title}</h3>
          <p className="text-sm text-muted wrap-anywhere">{text}</p>
        </div>
        {aside}
      </div>
      {children && (
        <div className="col-span-2 grid grid-cols-1 gap-5 sm:col-span-1 sm:col-start-2 empty:hidden">{children}</div>
      )}
    </li>
  );
}
