"use client";

import type { ComponentProps, ReactNode, SubmitEvent } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { type Answer, useFormTexts, useSubmission } from "./submission";

interface ActionFormProps extends Pick<ComponentProps<typeof Button>, "look" | "small"> {
  action: string;
  /** The label of its button. */
  submit: string;
  /** Fields that are sent but not shown. */
  values?: Record<string, string>;
  /** A question to confirm first, for what cannot be undone. */
  confirm?: string;
  id?: string;
  /** The button fills the form's width. */
  wide?: boolean;
  children?: ReactNode;
}

/** Sending a form loads a new page, which would drop what was typed into any other. */
const edited = new WeakSet<HTMLFormElement>();

/** A plain form. With scripts, a refusal is shown beside its button and nothing that was typed is lost. */
export function ActionForm(props: ActionFormProps): ReactNode {
  const { action, submit: label, values = {}, confirm, id, wide, look = "primary", small, children } = props;
  const { isBusy, problem, submit } = useSubmission();
  const { unsaved } = useFormTexts();

  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (isBusy || (confirm && !window.confirm(confirm))) return;
    const hasOtherEdits = [...document.forms].some((other) => other !== form && edited.has(other));
    if (hasOtherEdits && !window.confirm(unsaved)) return;
    const { field } = await submit(() => post(action, form));
    pointTo(form, field);
  }

  return (
    <form
      id={id}
      method="post"
      action={action}
      onSubmit={send}
      onChange={({ currentTarget }) => edited.add(currentTarget)}
      className="grid min-w-0 grid-cols-1 gap-4"
    >
      {Object.entries(values).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
      {problem && <Notice tone="bad">{problem}</Notice>}
      <Button look={look} small={small} disabled={isBusy} className={wide ? "" : "justify-self-start"}>
        {label}
      </Button>
    </form>
  );
}

async function post(action: string, form: HTMLFormElement): Promise<Answer> {
  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (typeof value === "string") body.append(name, value);
    else if (value.name) body.append(name, await dataUrlOf(value));
  }
  const response = await fetch(action, { method: "POST", headers: { accept: "application/json" }, body });
  return (await response.json()) as Answer;
}

function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

function pointTo(form: HTMLFormElement, field: string | undefined): void {
  for (const marked of form.querySelectorAll("[aria-invalid]")) marked.removeAttribute("aria-invalid");
  const control = field && form.elements.namedItem(field);
  if (!(control instanceof HTMLElement)) return;
  control.setAttribute("aria-invalid", "true");
  control.focus({ preventScroll: true });
}
