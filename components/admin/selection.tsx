"use client";

import { type ReactNode, useId, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Icon } from "./icon";

interface SelectionProps {
  texts: Record<"selectPage" | "open" | "close", string>;
  /** The form that the rows' checkboxes belong to. It opens in a dialog. */
  editor: ReactNode;
  children: ReactNode;
}

/** A list whose rows can be ticked, and then changed together. */
export function Selection({ texts, editor, children }: SelectionProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [{ ticked, isWhole }, setCount] = useState({ ticked: 0, isWhole: false });
  const boxes = (): HTMLInputElement[] => [...(list.current?.querySelectorAll("input") ?? [])];

  function recount(): void {
    const count = boxes().filter(({ checked }) => checked).length;
    setCount({ ticked: count, isWhole: count === boxes().length });
  }

  function tickAll(): void {
    for (const box of boxes()) box.checked = !isWhole;
    recount();
  }

  return (
    <div className="rounded-box border bg-surface">
      <div className="sticky top-0 z-10 flex items-center justify-between gap-3 rounded-t-box border-b bg-surface px-3 py-2 sm:px-4">
        <label className="flex items-center gap-3 text-sm text-muted">
          <input type="checkbox" checked={isWhole} onChange={tickAll} className="size-5 shrink-0" />
          {texts.selectPage}
        </label>
        <Button small look={ticked ? "primary" : "soft"} disabled={!ticked} onClick={() => dialog.current?.showModal()}>
          {ticked ? `${texts.open} (${ticked})` : texts.open}
        </Button>
      </div>
      <ul ref={list} onClick={recount} className="divide-y">
        {children}
      </ul>
      <dialog
        ref={dialog}
        aria-labelledby={titleId}
        className="m-auto w-lg max-w-[calc(100%-1.5rem)] rounded-box border bg-surface p-4 text-ink backdrop:bg-black/50 sm:p-6"
      >
        <div className="mb-4 flex items-center justify-between gap-3">
          <h2 id={titleId} className="text-lg font-semibold">{`${texts.open} (${ticked})`}</h2>
          <Button look="quiet" small aria-label={texts.close} onClick={() => dialog.current?.close()}>
            <Icon name="close" />
          </Button>
        </div>
        {editor}
      </dialog>
    </div>
  );
}
